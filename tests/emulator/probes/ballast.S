/* BALLAST.COM: takes XMS memory, as a program that had grown would. The test writes the KB into the
 * first instruction. */

        .code16
        mov     $0, %dx
        mov     $0x4310, %ax
        int     $0x2F
        push    %es
        push    %bx
        mov     %sp, %bp
        mov     $0x09, %ah                      /* Allocate. */
        lcall   *(%bp)
        int     $0x20
