/* The routine that a packet driver calls for each frame, after the struct Receiver that it keeps.
 * It is data here, and runs from a copy at offset 0 of a DOS segment. */

#define AT(label) %cs:(label - _receiver)

#define SLOTS 8 /* A power of two. */

        .data
        .code16
        .globl  _receiver
        .balign 2
_receiver:
written:
        .word   0
taken:  .word   0
longest_frame:
        .word   0
slot_size:
        .word   0
        .word   SLOTS, on_frame - _receiver, ring - _receiver

/* The first call (AX = 0) asks for CX bytes at ES:DI, where 0:0 drops the frame. The second comes
 * when the frame is there. */
on_frame:
        test    %ax, %ax
        jnz     2f
        mov     AT(written), %di
        sub     AT(taken), %di
        cmp     $SLOTS, %di
        jae     1f
        cmp     AT(longest_frame), %cx
        ja      1f
        mov     AT(written), %di
        and     $SLOTS - 1, %di
        imul    AT(slot_size), %di
        add     $ring - _receiver + 2, %di
        mov     %cx, %cs:-2(%di)
        push    %cs
        pop     %es
        lret
1:      xor     %di, %di
        mov     %di, %es
        lret
2:      incw    AT(written)
        lret

        .balign 2
ring:
