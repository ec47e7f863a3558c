/* Asks the keyboard driver what a key types. KEYB and its kin have no call for that, but every
 * int 9 handler lets int 15h change the scan code that it has read. So this raises int 9 itself,
 * and supplies the codes. It is data here, and runs from a copy at offset 0 of a DOS segment. */

#define AT(label) %cs:(label - _typist)

#define PIC_MASK 0x21
#define KEYBOARD_IRQ_BIT 0x02
#define SYSTEM_VECTOR (4 * 0x15)
#define KEYBOARD_INTERCEPT 0x4F
#define MODIFIERS 0x417
#define SCROLL_AND_NUM_LOCK 0x30 /* They stay, so that their lights need no change. */
#define QUEUE_HEAD 0x41A
#define QUEUE_TAIL 0x41C
#define SPACE 0x39
#define RELEASED 0x80

        .data
        .code16
        .globl  _typist
        .balign 2
_typist:
        .word   type - _typist, typist_end - _typist
old_handler:
        .long   0
code:   .byte   0

/* Takes a scan code in CL, modifiers in CH, and DS = 0. Leaves what that key and then the space bar
 * have typed in the BIOS's queue. */
type:
        in      $PIC_MASK, %al
        push    %ax
        or      $KEYBOARD_IRQ_BIT, %al
        out     %al, $PIC_MASK
        mov     SYSTEM_VECTOR, %eax
        mov     %eax, AT(old_handler)
        push    %cs
        pushw   $on_system_call - _typist
        popl    SYSTEM_VECTOR
        mov     QUEUE_TAIL, %ax
        mov     %ax, QUEUE_HEAD
        mov     MODIFIERS, %al
        push    %ax

        call    tap
        mov     $SPACE, %cx
        call    tap

        pop     %ax
        mov     %al, MODIFIERS
        mov     AT(old_handler), %eax
        mov     %eax, SYSTEM_VECTOR
        pop     %ax
        out     %al, $PIC_MASK
        lret

tap:
        andb    $SCROLL_AND_NUM_LOCK, MODIFIERS
        or      %ch, MODIFIERS
        mov     %cl, AT(code)
        int     $9
        orb     $RELEASED, AT(code)
        int     $9
        ret

/* The carry flag must reach the next handler as it came. */
on_system_call:
        pushf
        cmp     $KEYBOARD_INTERCEPT, %ah
        jne     1f
        mov     AT(code), %al
1:      popf
        ljmp    *AT(old_handler)
typist_end:
