/* Real-mode handlers, after the struct Resident that they write to. They are data here, and run
 * from a copy at offset 0 of a DOS segment. */

#define AT(label) %cs:(label - _resident)

#define BUTTON_PRESSES 0x0A
#define FIRST_CRITICAL_ERROR 19
#define FAIL_THE_CALL 3

        .data
        .code16
        .globl  _resident
        .balign 2
_resident:
x:      .word   0
y:      .word   0
buttons:
        .word   0
press_x:
        .word   0
press_y:
        .word   0
events: .word   0
critical_error:
        .word   0
        .word   on_mouse - _resident, on_critical_error - _resident, on_break - _resident
        .word   resident_end - _resident

/* The mouse driver calls this with events in AX, buttons in BX and the position in CX and DX. */
on_mouse:
        mov     %cx, AT(x)
        mov     %dx, AT(y)
        mov     %bx, AT(buttons)
        or      %ax, AT(events)
        test    $BUTTON_PRESSES, %al
        jz      1f
        mov     %cx, AT(press_x)
        mov     %dx, AT(press_y)
1:      lret

/* Int 24h, in place of "Abort, Retry, Fail?". The low byte of DI says what went wrong. */
on_critical_error:
        mov     %di, %ax
        xor     %ah, %ah
        add     $FIRST_CRITICAL_ERROR, %ax
        mov     %ax, AT(critical_error)
        mov     $FAIL_THE_CALL, %al

/* Int 23h. Ctrl-C must not end the program behind the back of its clean-ups. */
on_break:
        iret
resident_end:
