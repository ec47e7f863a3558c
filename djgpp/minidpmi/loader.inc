/* The program that DOS starts: checks the PC, offers DPMI, runs the client and tidies up. */

        .set    BAD_INPUT, 1
        .set    MISSING_HARDWARE, 2
        .set    DPMI_CHECK, 0x1687
        .set    MULTIPLEX_VECTOR, 0x2F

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
        jnz     1f
        call    run_client                      /* A host is resident, and can do the work. */
        jmp     exit

1:      smsw    %ax
        test    $1, %al                         /* Protected mode, seen from DOS, is V86 mode. */
        mov     $v86_text, %si
        jnz     lack_hardware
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
        push    %ds
        lds     next_multiplex, %dx
        mov     $0x2500 + MULTIPLEX_VECTOR, %ax
        int     $0x21
        pop     %ds
        call    release_memory
        pop     %ax
exit:   mov     $0x4C, %ah
        int     $0x21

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

/* Copies the first word of the tail at ES:PSP_TAIL to `program`, and the rest to `tail`. */
split_command_line:
        mov     $PSP_TAIL + 1, %si
        movzbw  %es:PSP_TAIL, %bx
        and     $0x7F, %bx
        add     %si, %bx                        /* BX is the end. */
        mov     $program, %di
1:      cmp     %bx, %si
        jae     3f
        mov     %es:(%si), %al
        cmp     $'/', %al
        je      3f
        cmp     $' ', %al
        ja      2f
        cmp     $program, %di
        jne     3f                              /* A space after the name. */
        inc     %si
        jmp     1b
2:      mov     %al, (%di)
        inc     %si
        inc     %di
        jmp     1b

3:      cmp     $program, %di
        jne     4f
        mov     $usage_text, %si
        jmp     refuse_input
4:      mov     $tail + 1, %di
5:      cmp     %bx, %si
        jae     6f
        lodsb   %es:(%si), %al
        mov     %al, (%di)
        inc     %di
        incb    tail
        jmp     5b
6:      movb    $'\r', (%di)
        ret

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
usage_text:
        .ascii  "runs one 32-bit DPMI program.\r\n"
        .asciz  "Usage: MINIDPMI PROGRAM.EXE [arguments]\r\n"
old_cpu_text:
        .asciz  "this PC needs a 386 or later.\r\n"
v86_text:
        .ascii  "cannot run under a memory manager such as EMM386.\r\n"
        .asciz  "Put CWSDPMI.EXE beside the program, or start DOS without the memory manager.\r\n"
cannot_run_text:
        .asciz  "cannot run "
not_found_text:
        .asciz  ": no such file.\r\n"
no_dos_memory_text:
        .asciz  ": not enough conventional memory.\r\n"
unloadable_text:
        .asciz  ": DOS cannot load it.\r\n"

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
program:
        .space  128
tail:   .space  130
