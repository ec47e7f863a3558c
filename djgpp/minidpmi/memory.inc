/* Extended memory, from an XMS driver or else from the BIOS, and the A20 gate. Real mode only. */

        .set    LARGEST_POOL_KB, 8192
        .set    PAGE_SIZE, 4096
        .set    VDIS, 0x53494456                /* The start of "VDISK". */

        .set    XMS_ENABLE_A20, 0x05
        .set    XMS_DISABLE_A20, 0x06
        .set    XMS_QUERY_FREE, 0x08
        .set    XMS_ALLOCATE, 0x09
        .set    XMS_FREE, 0x0A
        .set    XMS_LOCK, 0x0C
        .set    XMS_UNLOCK, 0x0D

        .set    KEYBOARD_DATA, 0x60
        .set    KEYBOARD_COMMAND, 0x64
        .set    FAST_GATE, 0x92

/* Sets pool_next and pool_end and opens the gate, or ends the host. */
claim_memory:
        mov     $0x4300, %ax
        int     $0x2F
        cmp     $0x80, %al
        je      claim_xms

        call    read_a20
        mov     %al, a20_at_start
        mov     $1, %bl
        call    set_a20
        jne     no_a20
        call    find_ram_disks
        push    %cx
        mov     $0x88, %ah                      /* KB above 1 MB. */
        int     $0x15
        pop     %cx
        movzwl  %ax, %ebx
        sub     %cx, %ax
        jb      1f
        cmp     $PAGE_SIZE / 1024, %ax
        jb      1f
        call    size_pool
        add     $1024, %ebx                     /* From the top, as RAM disks take the bottom. */
        sub     %edx, %ebx
        shl     $10, %ebx
        jmp     place_pool
1:      call    release_memory
        jmp     no_memory

/* CX = the KB above 1 MB that VDISK and its like have taken. They do not tell the BIOS, but leave a
 * mark in the segment of int 19h and another at 1 MB, of which a program may keep only one up. */
find_ram_disks:
        xor     %ecx, %ecx
        mov     %cx, %fs
        mov     %fs:0x19 * 4 + 2, %fs
        cmpl    $VDIS, %fs:0x12
        jne     1f
        mov     %fs:0x2C, %ecx                  /* The first free address, in three bytes. */
        and     $0xFFFFFF, %ecx
        add     $1023, %ecx
        shr     $10, %ecx
1:      push    $0xFFFF
        pop     %fs
        cmpl    $VDIS, %fs:0x10 + 3
        jne     2f
        cmp     %fs:0x10 + 0x1E, %cx            /* The first free KB. */
        jae     2f
        mov     %fs:0x10 + 0x1E, %cx
2:      sub     $1024, %cx
        jae     3f
        xor     %cx, %cx
3:      ret

claim_xms:
        mov     $0x4310, %ax
        int     $0x2F
        mov     %bx, xms_driver
        mov     %es, xms_driver + 2
        mov     $XMS_QUERY_FREE, %ah
        lcall   *xms_driver
        call    size_pool
        push    %edx
        mov     $XMS_ALLOCATE, %ah
        lcall   *xms_driver
        test    %ax, %ax
        jz      no_memory
        mov     %dx, xms_handle
        mov     $XMS_LOCK, %ah
        lcall   *xms_driver
        test    %ax, %ax
        jnz     1f
        call    free_xms
        jmp     no_memory
1:      push    %dx
        push    %bx
        pop     %ebx
        pop     %edx
        call    place_pool
        mov     $XMS_ENABLE_A20, %ah
        lcall   *xms_driver
        test    %ax, %ax
        jnz     2f
        call    unlock_xms
        jmp     no_a20
2:      ret

/* Of AX KB on offer, takes EDX. */
size_pool:
        movzwl  %ax, %edx
        cmp     $PAGE_SIZE / 1024, %dx
        jb      no_memory
        cmp     $LARGEST_POOL_KB, %dx
        jbe     1f
        mov     $LARGEST_POOL_KB, %dx
1:      ret

/* The pool is EDX KB at address EBX. */
place_pool:
        mov     %ebx, pool_next
        shl     $10, %edx
        add     %edx, %ebx
        mov     %ebx, pool_end
        ret

no_memory:
        mov     $no_memory_text, %si
        jmp     lack_hardware
no_a20: mov     $no_a20_text, %si
        jmp     lack_hardware

release_memory:
        mov     a20_at_start, %bl
        cmpl    $0, xms_driver
        je      set_a20
        mov     $XMS_DISABLE_A20, %ah
        lcall   *xms_driver
unlock_xms:
        mov     xms_handle, %dx
        mov     $XMS_UNLOCK, %ah
        lcall   *xms_driver
free_xms:
        mov     xms_handle, %dx
        mov     $XMS_FREE, %ah
        lcall   *xms_driver
        ret

/* AL = 1 if the gate is open, that is if FFFF:0510 is not another name for 0000:0500. */
read_a20:
        xor     %ax, %ax
        mov     %ax, %fs
        dec     %ax
        mov     %ax, %gs
        pushf
        cli
        mov     %gs:0x510, %ah
        notb    %fs:0x500
        cmp     %gs:0x510, %ah
        notb    %fs:0x500
        sete    %al
        popf
        ret

/* Any driver in real mode may close the gate. Interrupts are off. Changes AX, FS and GS. */
keep_a20_open:
        call    read_a20
        test    %al, %al
        jz      1f
        ret
1:      pushal
        mov     $1, %bl
        call    set_a20
        je      2f
        cmpl    $0, %cs:xms_driver
        je      2f
        mov     $XMS_ENABLE_A20, %ah
        lcall   *%cs:xms_driver
2:      cli
        cld
        popal
        ret

/* Opens (BL = 1) or closes the gate, by the gentlest way that works. Sets ZF if one did. */
set_a20:
        call    read_a20
        cmp     %bl, %al
        je      1f

        push    %bx
        mov     $0x24, %ah
        mov     %bl, %al
        int     $0x15
        pop     %bx
        call    await_a20
        je      1f

        pushf
        cli
        call    await_keyboard_controller
        mov     $0xD1, %al                      /* Write the output port. */
        out     %al, $KEYBOARD_COMMAND
        call    await_keyboard_controller
        mov     %bl, %al
        add     %al, %al
        or      $0xDD, %al
        out     %al, $KEYBOARD_DATA
        call    await_keyboard_controller
        popf
        call    await_a20
        je      1f

        in      $FAST_GATE, %al
        and     $0xFC, %al                      /* Bit 0 would reset the PC. */
        add     %bl, %al
        add     %bl, %al
        out     %al, $FAST_GATE
        call    await_a20
1:      ret

/* Sets ZF if the gate is soon as BL says. */
await_a20:
        mov     $0x1000, %cx
1:      in      $KEYBOARD_COMMAND, %al          /* Takes a microsecond on any CPU. */
        call    read_a20
        cmp     %bl, %al
        loopne  1b
        ret

await_keyboard_controller:
        xor     %cx, %cx
1:      in      $KEYBOARD_COMMAND, %al
        test    $0x02, %al                      /* Still busy with the last byte. */
        loopnz  1b
        ret

no_memory_text:
        .ascii  "not enough memory: no extended memory is free.\r\n"
        .asciz  "Remove or shrink a disk cache (SMARTDRV) or RAM disk, or add memory.\r\n"
no_a20_text:
        .asciz  "cannot open the A20 gate. Load HIMEM.SYS and try again.\r\n"

        .balign 4
pool_next:
        .long   0
pool_end:
        .long   0
xms_driver:
        .long   0
xms_handle:
        .word   0
a20_at_start:
        .byte   0
