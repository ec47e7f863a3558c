/* HOLD.COM: makes the BIOS believe that Shift, Ctrl and Alt are down, as it does when they are held
 * while a program starts and released once that has the keyboard. */

        .code16
        xor     %ax, %ax
        mov     %ax, %ds
        orb     $0x0F, 0x417
        ret
