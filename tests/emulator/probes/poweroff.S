/* POWEROFF.COM: ends QEMU, through its isa-debug-exit device. */

        .code16
        mov     $0x0D, %ah                      /* Write out DOS's buffers. */
        int     $0x21
        xor     %al, %al
        out     %al, $0xF4
        ret
