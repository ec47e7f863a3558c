/* The program that DOS starts: checks the PC, offers DPMI, runs the client and tidies up. */

        .set    BAD_INPUT, 1
        .set    MISSING_HARDWARE, 2
        .set    DPMI_CHECK, 0x1687
        .set    BREAK_VECTOR, 0x23
        .set    CRITICAL_VECTOR, 0x24
        .set    MULTIPLEX_VECTOR, 0x2F
        .set    ABORT, 2                        /* Answers to a critical error. */
        .set    FAIL, 3

main:   push    %cs
        pop     %ds
        cld
        mov     %cs, host_segment
        mov     %es, first_fcb + 2
        mov     %es, second_fcb + 2
        mov     %cs, tail_pointer + 2
        call    require_386
        call    split_command_line

        mov     $DPMI_CHECK, %ax
        int     $MULTIPLEX_VECTOR
        test    %ax, %ax
        jz      stand_aside                     /* A host is resident. */
        smsw    %ax
        test    $1, %al                         /* Protected mode, seen from DOS, is V86 mode. */
        jnz     stand_aside
        cmpb    $0, has_cwsdpmi
        jne     stand_aside

        call    guard_against_aborts
        call    claim_memory
        call    build_tables

        mov     $0x3500 + MULTIPLEX_VECTOR, %ax
        int     $0x21
        mov     %bx, next_multiplex
        mov     %es, next_multiplex + 2
        mov     $multiplex, %dx
        mov     $0x2500 + MULTIPLEX_VECTOR, %ax
        int     $0x21

  .ifdef SAMPLING
        call    start_sampling
        call    run_client
        call    stop_sampling
  .else
        call    run_client
  .endif

        push    %ax
        call    unhook_real_irqs                /* DOS may have aborted the client. */
        push    %ds
        lds     next_multiplex, %dx
        mov     $0x2500 + MULTIPLEX_VECTOR, %ax
        int     $0x21
        pop     %ds
        call    release_memory
        pop     %ax
exit:   mov     $0x4C, %ah
        int     $0x21

/* Leaves the client to another host, which a go32 stub looks for by itself, and gives it the memory
 * that only hosting needs. */
stand_aside:
        mov     first_fcb + 2, %es
        mov     $loader_stack_top + PSP_SIZE, %bx
        shr     $4, %bx
        mov     $0x4A, %ah
        int     $0x21
        call    run_client
        jmp     exit

/* If DOS ended the host itself, its hook and its memory would stay behind. DOS puts both vectors
 * back when the host exits. */
guard_against_aborts:
        mov     $0x3500 + CRITICAL_VECTOR, %ax
        int     $0x21
        mov     %bx, next_critical_handler
        mov     %es, next_critical_handler + 2
        mov     $on_critical_error, %dx
        mov     $0x2500 + CRITICAL_VECTOR, %ax
        int     $0x21
        mov     $on_break, %dx
        mov     $0x2500 + BREAK_VECTOR, %ax
        int     $0x21
        ret

/* The shell asks "Abort, Retry, Fail?". Until there is a client to abort, the call fails instead. */
on_critical_error:
        pushf
        lcall   *%cs:next_critical_handler
        cmp     $ABORT, %al
        jne     on_break
        cmpw    $0, %cs:client_psp
        jne     on_break
        mov     $FAIL, %al
on_break:
        iret

/* Both end the host with the message at SI. */
lack_hardware:
        call    complain
        mov     $MISSING_HARDWARE, %al
        jmp     exit
refuse_input:
        call    complain
        mov     $BAD_INPUT, %al
        jmp     exit

/* Before the 386, bits 12-14 of the flags cannot be both set and cleared in real mode. */
require_386:
        pushf
        mov     $0x7000, %ax
        push    %ax
        popf
        pushf
        pop     %ax
        popf
        mov     $old_cpu_text, %si
        test    $0x80, %ah
        jnz     1f
        test    $0x70, %ah
        jz      1f
        ret
1:      jmp     lack_hardware

/* Returns the errorlevel in AL. */
run_client:
        push    %ds
        pop     %es
        mov     $program, %dx
        mov     $exec_block, %bx
        mov     %sp, loader_sp
        mov     $0x4B00, %ax
        int     $0x21
        mov     %cs, %bx                        /* Some versions of DOS keep no register. */
        mov     %bx, %ds
        mov     %bx, %ss
        mov     loader_sp, %sp
        cld
        jc      1f
        mov     $0x4D, %ah
        int     $0x21
        ret

1:      push    %ax
        mov     $cannot_run_text, %si
        call    complain
        mov     $program, %si
        call    print
        pop     %ax
        mov     $not_found_text, %si
        cmp     $3, %ax                         /* No such file or path. */
        jbe     2f
        mov     $no_dos_memory_text, %si
        cmp     $8, %ax
        je      2f
        mov     $unloadable_text, %si
2:      call    print
        mov     $BAD_INPUT, %al
        ret

/* Int 2Fh: answers the question whether there is a DPMI host. */
multiplex:
        cmp     $DPMI_CHECK, %ax
        je      1f
        ljmp    *%cs:next_multiplex
1:      xor     %ax, %ax
        mov     $1, %bx                         /* 32-bit clients are welcome. */
        mov     $3, %cl                         /* The CPU is at least a 386. */
        mov     $90, %dx                        /* Version 0.90. */
        xor     %si, %si                        /* The host needs no memory from the client. */
        push    %cs
        pop     %es
        mov     $enter_client, %di
        iret

/* Prints the host's name, then goes on as `print`. */
complain:
        push    %si
        mov     $name_text, %si
        call    print
        pop     %si

/* Prints the zero-terminated text at SI to standard output. */
print:  lodsb
        test    %al, %al
        jz      1f
        call    print_character
        jmp     print
1:      ret

/* Prints the top CX hexadecimal digits of EBX. */
print_hex:
        rol     $4, %ebx
        mov     %bl, %al
        and     $0x0F, %al
        add     $'0', %al
        cmp     $'9', %al
        jbe     1f
        add     $'A' - '9' - 1, %al
1:      call    print_character
        loop    print_hex
        ret

print_character:
        mov     %al, %dl
        mov     $0x02, %ah
        int     $0x21
        ret

name_text:
        .asciz  "MINIDPMI: "
old_cpu_text:
        .asciz  "the program needs a 386 or later, and this PC has an older CPU.\r\n"
cannot_run_text:
        .asciz  "cannot run "
not_found_text:
        .asciz  ": no such file.\r\n"
no_dos_memory_text:
        .ascii  ": not enough conventional memory.\r\n"
        .asciz  "Remove a resident program or a driver and try again.\r\n"
unloadable_text:
        .asciz  ": DOS cannot load it. Check the disk, or copy it again.\r\n"

next_critical_handler:
        .long   0
next_multiplex:
        .long   0
loader_sp:
        .word   0
exec_block:
        .word   0                               /* A copy of our environment. */
tail_pointer:
        .word   tail, 0
first_fcb:
        .word   0x5C, 0
second_fcb:
        .word   0x6C, 0
