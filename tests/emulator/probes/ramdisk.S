/* RAMDISK.COM: claims the first 128 KB of extended memory as VDISK does, and fills the top half.
 *
 *   RAMDISK V   Leaves the mark behind the vector of int 19h.
 *   RAMDISK B   Leaves the mark in the boot block at 1 MB.
 *   RAMDISK C   Prints whether the data is still there. */

        .code16
        .set    ORIGIN, 0x100
        .set    LETTER, 0x82
        .set    BOOT_BLOCK, 0x100000
        .set    DATA, 0x118000
        .set    DISK_END, 0x120000
        .set    WORDS, 0x4000
        .set    PATTERN, 0x5AC3

boot:   jmp     start                           /* These 48 bytes serve as either mark. */
        .org    3
        .ascii  "VDISK"
        .org    0x12
        .ascii  "VDISK  V"
        .org    0x1E
        .word   DISK_END / 1024
        .org    0x2C
        .long   DISK_END

start:  cld
        mov     %cs, %ebp
        movzwl  %bp, %ebp
        shl     $4, %ebp
        lea     buffer + ORIGIN(%ebp), %eax
        mov     $DATA, %ebx
        cmpb    $'C', LETTER
        je      check

        push    %eax
        call    at_buffer
        rep stosw
        pop     %eax
        mov     $WORDS, %cx
        call    move
        cmpb    $'V', LETTER
        je      1f
        lea     boot + ORIGIN(%ebp), %eax
        mov     $BOOT_BLOCK, %ebx
        mov     $0x10, %cx
        call    move
        ret

1:      mov     %cs, %ax
        add     $ORIGIN / 16, %ax
        mov     %ax, %ds
        xor     %dx, %dx
        mov     $0x2519, %ax
        int     $0x21
        mov     $0x14, %dx
        mov     $0x3100, %ax
        int     $0x21

check:  xchg    %eax, %ebx
        mov     $WORDS, %cx
        call    move
        call    at_buffer
        repe scasw
        mov     $intact + ORIGIN, %dx
        je      1f
        mov     $damaged + ORIGIN, %dx
1:      mov     $0x09, %ah
        int     $0x21
        ret

at_buffer:
        mov     $buffer + ORIGIN, %di
        mov     $WORDS, %cx
        mov     $PATTERN, %ax
        ret

/* Has the BIOS copy CX words from the address EAX to the address EBX. */
move:   or      $0x93000000, %eax
        or      $0x93000000, %ebx
        mov     %eax, table + ORIGIN + 0x12
        mov     %ebx, table + ORIGIN + 0x1A
        mov     $table + ORIGIN, %si
        mov     $0x87, %ah
        int     $0x15
        ret

intact: .ascii  "intact$"
damaged:
        .ascii  "damaged$"
table:  .word   0, 0, 0, 0, 0, 0, 0, 0, 0xFFFF, 0, 0, 0, 0xFFFF, 0, 0, 0
        .space  16
buffer:
