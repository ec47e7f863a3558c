/* ABORT.COM: runs MINIDPMI TWOUP.EXE /? as a shell would whose user aborts it while it loads the
 * program. DOSBox-X's DOS never asks, so this stands in for that part of DOS too.
 *
 *   ABORT E   A critical error, answered with Abort.
 *   ABORT C   Ctrl-C. */

        .code16
        .set    ORIGIN, 0x100
        .set    LETTER, 0x82
        .set    ABORT, 2

.macro  hook    vector, handler
        mov     $\handler + ORIGIN, %dx
        mov     $0x2500 + \vector, %ax
        int     $0x21
.endm

        mov     $0x1000, %sp
        mov     $0x100, %bx
        mov     $0x4A, %ah                      /* Give back the memory above the stack. */
        int     $0x21
        mov     $0x3521, %ax
        int     $0x21
        mov     %bx, dos + ORIGIN
        mov     %es, dos + ORIGIN + 2
        hook    0x23, end_program
        hook    0x24, answer_abort
        hook    0x21, call_dos

        push    %cs
        pop     %es
        mov     %cs, block + ORIGIN + 4
        mov     $block + ORIGIN, %bx
        mov     $host + ORIGIN, %dx
        mov     $0x4B00, %ax
        pushf
        lcall   *dos + ORIGIN
        lds     %cs:dos + ORIGIN, %dx
        mov     $0x2521, %ax
        int     $0x21
        mov     $0x4C00, %ax
        int     $0x21

call_dos:
        cmp     $0x4B00, %ax
        jne     1f
        cmpb    $'E', %cs:LETTER
        je      2f
        int     $0x23
1:      ljmp    *%cs:dos + ORIGIN
2:      int     $0x24
        cmp     $ABORT, %al
        je      end_program
        mov     $5, %ax                         /* Fail: access denied. */
        stc
        sti
        lret    $2

answer_abort:
        mov     $ABORT, %al
        iret

end_program:
        mov     $0x4CFF, %ax
        int     $0x21

dos:    .long   0
block:  .word   0, tail + ORIGIN, 0, 0, 0, 0, 0
host:   .asciz  "MINIDPMI.EXE"
tail:   .ascii  "\015 TWOUP.EXE /?\r"
