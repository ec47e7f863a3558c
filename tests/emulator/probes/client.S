/* CLIENT.COM: a tiny DPMI client. It prints Y or N for each check and exits with errorlevel 42.
 * Given an argument, it causes an exception instead, with no handler installed. */

        .code16
        .set    TAIL_LENGTH, 0x80

/* Checks that a call fails with the error `code`. */
.macro  refused function, code
        mov     $\function, %ax
        clc
        int     $0x31
        sbb     %dx, %dx
        and     %dx, %ax
        cmp     $\code, %ax
        call    print_zero_flag
.endm

        mov     $0x1687, %ax
        int     $0x2F
        push    %es
        push    %di
        mov     %sp, %bp
        mov     $1, %ax
        lcall   *(%bp)

        cmpb    $0, TAIL_LENGTH
        je      1f
        mov     $0xFFF8, %ax                    /* No such selector. */
        mov     %ax, %es

1:      refused 0x0303, 0x8001                  /* Real-mode callbacks are unsupported, */
        refused 0x0E00, 0x8001                  /* as is DPMI 1.0, */
        mov     $0x60, %bl
        refused 0x0205, 0x8001                  /* and hooking anything but an IRQ. */
        mov     $0x10, %bx
        refused 0x0007, 0x8022                  /* The host's selectors are its own. */
        mov     $0xFFFF, %bx
        mov     %bx, %cx
        refused 0x0501, 0x8013                  /* There are no 4 GB to be had. */

        mov     $0x4C00 + 42, %ax
        int     $0x21

print_zero_flag:
        mov     $'Y', %dl
        jz      1f
        mov     $'N', %dl
1:      mov     $0x02, %ah
        int     $0x21
        ret
