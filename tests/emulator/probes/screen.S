/* SCREEN.COM: sets a text mode.
 *
 *   SCREEN A   80 by 43      SCREEN C   80 by 50      SCREEN E   132 by 43, through VESA
 *   SCREEN B   80 by 28      SCREEN D   40 by 25      SCREEN F   132 by 25, as the card's own mode */

        .code16
        .set    ORIGIN, 0x100
        .set    LETTER, 0x82

        movzbw  LETTER, %si
        imul    $16, %si
        add     $calls + ORIGIN - 'A' * 16, %si
        mov     $4, %cx
1:      lodsw
        xchg    %ax, %bx
        lodsw
        xchg    %ax, %bx
        pusha
        int     $0x10
        popa
        loop    1b
        ret

/* Four calls for each, as AX and BX. 0F00h only asks for the mode. */
calls:  .word   0x1201, 0x30, 0x0003, 0, 0x1112, 0, 0x1202, 0x30
        .word   0x0003, 0, 0x1111, 0, 0x0F00, 0, 0x0F00, 0
        .word   0x0003, 0, 0x1112, 0, 0x0F00, 0, 0x0F00, 0
        .word   0x0001, 0, 0x0F00, 0, 0x0F00, 0, 0x0F00, 0
        .word   0x4F02, 0x10A, 0x0F00, 0, 0x0F00, 0, 0x0F00, 0
        .word   0x0055, 0, 0x0F00, 0, 0x0F00, 0, 0x0F00, 0
