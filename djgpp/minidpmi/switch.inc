/* Mode switches: the client's way in and out, and its calls to real mode. Interrupts are off. */

/* Moves to a fresh level of the host's stack, and leaves there what LSS needs to go back.
 * DS is on the host. Changes EAX and DX. */
.macro  enter_level
        mov     %ss, %dx
        mov     %esp, %eax
        push    %ds
        pop     %ss
        movzwl  free_level, %esp
        subw    $LEVEL_SIZE, free_level
        push    %dx
        push    %eax
.endm
        .set    WAY_BACK_SIZE, 6

.macro  leave_level
        addw    $LEVEL_SIZE, free_level
        lss     (%esp), %esp
.endm

/* Both are called on the host's stack, return with DS, ES and SS on the host, and change EAX. */
to_protected_mode:
        call    keep_a20_open
        push    $0                              /* With NT set, IRET would switch tasks. */
        popf
        lgdtl   %cs:gdt_register
        lidtl   %cs:idt_register
        mov     %cr0, %eax
        or      $1, %al
        mov     %eax, %cr0
        ljmp    $HOST_CODE, $load_host_selectors

load_host_selectors:
        mov     $HOST_DATA, %ax
        mov     %ax, %ds
        mov     %ax, %es
        mov     %ax, %fs
        mov     %ax, %gs
        mov     %ax, %ss
        ret

to_real_mode:
        call    load_host_selectors             /* Real mode inherits their 64 KB limits. */
        lidtl   real_idt_register
        mov     %cr0, %eax
        and     $~1, %al
        mov     %eax, %cr0
        ljmp    *real_mode_landing
landed: mov     %cs, %ax
        mov     %ax, %ds
        mov     %ax, %es
        mov     %ax, %fs
        mov     %ax, %gs
        mov     %ax, %ss
        ret

/* The entry point that int 2Fh names. A far call in real mode returns in protected mode, with
 * selectors in CS, DS and SS, and ES on the PSP. */
enter_client:
        test    $1, %al                         /* A 32-bit client? */
        jz      1f
        cmpw    $0, %cs:client_psp
        je      2f
1:      stc
        lret

        .set    ENTRY_ES, 0
        .set    ENTRY_DS, 2
        .set    ENTRY_CS, 38
2:      pushal
        push    %ds
        push    %es
        mov     $0x62, %ah
        int     $0x21
        cli
        mov     %sp, %bp
        push    %cs
        pop     %ds

        mov     %bx, client_psp
        mov     %bx, %es
        mov     %es:PSP_ENVIRONMENT, %ax
        mov     %ax, client_environment
        call    map_data_segment
        mov     %bx, %es:PSP_ENVIRONMENT
        mov     %es, %ax
        call    map_data_segment
        mov     %bx, ENTRY_ES(%bp)
        mov     ENTRY_DS(%bp), %ax
        call    map_data_segment
        mov     %bx, ENTRY_DS(%bp)
        mov     ENTRY_CS(%bp), %ax
        mov     $CODE_SEGMENT, %dl
        call    map_segment
        mov     %bx, ENTRY_CS(%bp)
        mov     %ss, %ax
        call    map_data_segment
        orb     $BIG, gdt + ATTRIBUTES(%bx)

        push    %cs
        pop     %ss
        mov     $levels_top, %sp
        call    to_protected_mode
        mov     %bx, %ss
        movzwl  %bp, %esp
        xor     %ax, %ax                        /* Clears the carry too. */
        mov     %ax, %fs
        mov     %ax, %gs
        pop     %es
        pop     %ds
        popal
        sti
        lret

/* Leaves protected mode for good, and takes back what the client still holds. Keeps ECX and EBP. */
abandon_client:
        pop     %di
        push    %ds
        pop     %ss
        mov     $levels_top, %esp
        push    %di
        call    to_real_mode
        call    unhook_real_irqs
        mov     client_psp, %es
        mov     client_environment, %ax
        mov     %ax, %es:PSP_ENVIRONMENT
        sti
        ret

/* In real mode. */
unhook_real_irqs:
        xor     %bx, %bx
        mov     %bx, %fs
1:      call    unhook_real_irq
        inc     %bx
        cmp     $IRQS, %bx
        jb      1b
        ret

/* Runs the real-mode routine at the far address EBX with the call structure at ES:EDI, and stores
 * the registers that it returns there. CL is 1 if it ends with IRET, 0 if with RETF. Keeps EBP. */
        .set    KEPT_SIZE, WAY_BACK_SIZE + 10
call_real_mode:
        enter_level
        push    %ebp
        push    %es
        push    %edi
        mov     %cl, ends_with_iret

        sub     $REAL_SIZE, %sp
        push    %es
        push    %ds
        pop     %es
        pop     %ds
        mov     %edi, %esi
        mov     %esp, %edi
        mov     $REAL_SIZE / 2, %ecx
        rep movsw (%esi), %es:(%edi)
        mov     %ebx, REAL_IP(%esp)
        call    to_real_mode

        popal
        popw    call_flags
        andw    $STATUS_FLAGS | INTERRUPT_FLAG, call_flags
        pop     %es
        pop     %ds
        pop     %fs
        pop     %gs
        popl    %cs:call_target
        popl    %cs:call_stack
        cmpl    $0, %cs:call_stack
        je      1f
        lss     %cs:call_stack, %sp
1:      cmpb    $0, %cs:ends_with_iret
        je      2f
        pushw   %cs:call_flags
        andw    $~INTERRUPT_FLAG, %cs:call_flags
2:      push    %cs
        push    $3f
        pushw   %cs:call_flags
        pushl   %cs:call_target
        iret

3:      pushf
        cli
        popw    %cs:call_flags
        mov     %cs:host_segment, %ss
        movzwl  %cs:free_level, %esp
        add     $LEVEL_SIZE - KEPT_SIZE, %sp
        push    %gs
        push    %fs
        push    %ds
        push    %es
        pushw   %cs:call_flags
        pushal
        call    to_protected_mode

        mov     %esp, %esi
        les     REAL_IP(%esp), %edi
        mov     $REAL_IP / 2, %ecx
        rep movsw (%esi), %es:(%edi)
        mov     %si, %sp
        pop     %edi
        pop     %es
        pop     %ebp
        leave_level
        ret

        .balign 4
real_mode_landing:
        .word   landed
host_segment:
        .word   0
free_level:
        .word   levels_top
client_psp:
        .word   0
client_environment:
        .word   0

/* Scratch for call_real_mode, which uses it only while interrupts are off. */
call_flags:
        .word   0
call_target:
        .long   0
call_stack:
        .long   0
ends_with_iret:
        .byte   0
