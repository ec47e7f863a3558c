/* The command line. */

        .set    AUTO, 0x4F545541                /* "AUTO" */
        .set    CAPITALS, 0xDFDFDFDF

/* Copies the program's name in the tail at ES:PSP_TAIL to `program`, and the rest to `tail`. */
split_command_line:
        mov     $PSP_TAIL + 1, %si
        movzbw  %es:PSP_TAIL, %bx
        and     $0x7F, %bx
        add     %si, %bx                        /* BX is the end. */
        mov     $program, %di
        call    skip_blanks
        cmpb    $'/', %es:(%si)
        jne     1f
        mov     %es:1(%si), %eax
        and     $CAPITALS, %eax
        cmp     $AUTO, %eax
        jne     1f
        add     $5, %si
        call    skip_blanks
        call    look_in_own_folder

1:      mov     %di, %dx
2:      cmp     %bx, %si
        jae     3f
        mov     %es:(%si), %al
        cmp     $'/', %al
        je      3f
        cmp     $' ', %al
        jbe     3f
        mov     %al, (%di)
        inc     %si
        inc     %di
        jmp     2b

3:      movb    $0, (%di)
        cmp     %dx, %di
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

skip_blanks:
        cmp     %bx, %si
        jae     1f
        cmpb    $' ', %es:(%si)
        ja      1f
        inc     %si
        jmp     skip_blanks
1:      ret

/* Puts the host's folder at DI and moves DI behind it. Notes whether CWSDPMI is there. */
look_in_own_folder:
        push    %bx
        push    %si
        mov     $0x30, %ah
        int     $0x21
        cmp     $3, %al                         /* An older DOS does not say where we are. */
        jb      3f
        mov     %es:PSP_ENVIRONMENT, %fs
        mov     $-1, %si
1:      inc     %si                             /* Our path follows two zeros and a count. */
        cmpw    $0, %fs:(%si)
        jne     1b
        add     $4, %si
        mov     %di, %bx
2:      lodsb   %fs:(%si), %al
        mov     %al, (%bx)
        inc     %bx
        cmp     $'\\', %al
        je      5f
        cmp     $':', %al
        jne     6f
5:      mov     %bx, %di
6:      cmp     $program + LONGEST_FOLDER, %bx
        jae     3f
        test    %al, %al
        jnz     2b

3:      mov     $cwsdpmi_name, %si
        mov     %di, %bx
4:      lodsb
        mov     %al, (%bx)
        inc     %bx
        test    %al, %al
        jnz     4b
        mov     $program, %dx
        mov     $0x4300, %ax                    /* Get the file's attributes. */
        int     $0x21
        setnc   has_cwsdpmi
        pop     %si
        pop     %bx
        ret

usage_text:
        .ascii  "runs one 32-bit DPMI program.\r\n"
        .asciz  "Usage: MINIDPMI PROGRAM.EXE [arguments]\r\n"
cwsdpmi_name:
        .asciz  "CWSDPMI.EXE"
has_cwsdpmi:
        .byte   0
program:
        .space  LONGEST_FOLDER + 128
tail:   .space  130
