/* CACHE.COM: takes all free XMS memory, as a disk cache does on a small PC. Given an argument, it
 * leaves 128 KB. */

        .code16
        .set    TAIL_LENGTH, 0x80

        mov     $0x4310, %ax
        int     $0x2F
        push    %es
        push    %bx
        mov     %sp, %bp
        mov     $0x08, %ah                      /* The largest free block. */
        lcall   *(%bp)
        mov     %ax, %dx
        cmpb    $0, TAIL_LENGTH
        je      1f
        sub     $128, %dx
1:      mov     $0x09, %ah                      /* Allocate it. */
        lcall   *(%bp)
        int     $0x20
