/* MEDDLE.COM: stays resident, and does one of these at every timer interrupt.
 *
 *   MEDDLE 3   Keeps the PIT in mode 3, like a host that ignores a change of mode.
 *   MEDDLE L   Holds every other tick back until the next, like a busy host.
 *   MEDDLE A   Closes the A20 gate, like a driver that has used extended memory. */

        .code16
        .set    ORIGIN, 0x100
        .set    LETTER, 0x82

        mov     LETTER, %al
        mov     %al, choice + ORIGIN
        mov     $0x3508, %ax
        int     $0x21
        mov     %bx, bios + ORIGIN
        mov     %es, bios + ORIGIN + 2
        mov     $tick + ORIGIN, %dx
        mov     $0x2508, %ax
        int     $0x21
        mov     $0x20, %dx
        mov     $0x3100, %ax
        int     $0x21

tick:   push    %ax
        cmpb    $'L', %cs:choice + ORIGIN
        je      late
        cmpb    $'A', %cs:choice + ORIGIN
        je      close_a20

        mov     $0xE2, %al                      /* Read channel 0's mode. */
        out     %al, $0x43
        in      $0x40, %al
        test    $0x02, %al
        jnz     pass_on
        mov     $0x36, %al
        out     %al, $0x43
        xor     %al, %al
        out     %al, $0x40
        out     %al, $0x40
        jmp     pass_on

close_a20:
        in      $0x92, %al
        and     $0xFC, %al
        out     %al, $0x92
        jmp     pass_on

late:   notb    %cs:is_holding + ORIGIN
        cmpb    $0, %cs:is_holding + ORIGIN
        je      1f
        mov     $0x20, %al                      /* End of interrupt. */
        out     %al, $0x20
        pop     %ax
        iret
1:      pushf
        lcall   *%cs:bios + ORIGIN

pass_on:
        pop     %ax
        ljmp    *%cs:bios + ORIGIN

bios:   .long   0
choice: .byte   0
is_holding:
        .byte   0
