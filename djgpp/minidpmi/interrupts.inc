/* Interrupts and exceptions, and the way of an IRQ from either mode to a handler in the other. */

        .set    IRQS, 16
        .set    EXCEPTIONS, 15
        .set    NMI, 2
        .set    MASTER_VECTORS, 0x08
        .set    SLAVE_VECTORS, 0x70
        .set    HAS_ERROR_CODE, 0x7D00          /* Exceptions 8 and 10-14. */
        .set    UNHANDLED_EXCEPTION, 255        /* An errorlevel. */

        .set    MASTER_PIC, 0x20
        .set    SHOW_REQUESTS, 0x0A
        .set    SHOW_IN_SERVICE, 0x0B

/* `count` entry points of one size. Each pushes its number as a dword and goes on to `common`. */
        .set    GATE_SIZE, 6
.macro  numbered_entries common, first, count
        .set    number, \first
  .rept \count
        .byte   0x66, 0x6A, number, 0xE9
        .word   \common - . - 2
        .set    number, number + 1
  .endr
.endm

.macro  save_client
        push    %eax                            /* ONWARD */
        pushal
        push    %ds
        push    %es
        push    %fs
        push    %gs
        mov     %esp, %ebp
        mov     $HOST_DATA, %ax
        mov     %ax, %ds
        cld
.endm

.macro  restore_client
        mov     %ebp, %esp
        pop     %gs
        pop     %fs
        pop     %es
        pop     %ds
        popal
.endm

gates:  numbered_entries dispatch, 0, 256

/* What the client finds in the vectors of the IRQs, and may chain to. */
default_irq_handlers:
        numbered_entries default_irq_handler, 0, IRQS

/* What the real-mode vector of an IRQ points at while the client has it hooked. */
real_irq_handlers:
        numbered_entries real_irq_handler, 0, IRQS

/* Every interrupt in protected mode arrives here, on the client's stack. */
dispatch:
        save_client
        movzbw  VECTOR(%ebp), %bx
        cmp     $0x31, %bl
        je      serve
        cmp     $NMI, %bl
        je      reflect_hardware
        cmp     $MASTER_VECTORS, %bl
        jb      exception
        cmp     $EXCEPTIONS, %bl
        jae     1f

        /* The PIC is left as the BIOS set it, so only it can tell an IRQ from an exception. */
        mov     $SHOW_IN_SERVICE, %al
        out     %al, $MASTER_PIC
        in      $MASTER_PIC, %al
        mov     %al, %ah
        mov     $SHOW_REQUESTS, %al
        out     %al, $MASTER_PIC
        bt      %bx, %ax
        jnc     exception

1:      call    irq_of_vector
        jc      software_interrupt
        shl     $3, %bx
        mov     irq_handlers(%bx), %eax
        mov     %eax, ONWARD(%ebp)
        mov     irq_handlers + 4(%bx), %eax
        mov     %eax, VECTOR(%ebp)
        restore_client
        lretl

/* Turns the vector in BX into its IRQ, or keeps it and sets the carry. */
irq_of_vector:
        lea     -MASTER_VECTORS(%bx), %ax
        cmp     $8, %ax
        jb      1f
        lea     -SLAVE_VECTORS(%bx), %ax
        cmp     $8, %ax
        cmc
        jc      2f
        add     $8, %ax
1:      mov     %ax, %bx
        clc
2:      ret

/* SI = the address of IRQ BX's real-mode vector, and DI = that of the place where we save it. */
locate_real_irq:
        lea     MASTER_VECTORS(%bx), %si
        cmp     $8, %bx
        jb      1f
        lea     SLAVE_VECTORS - 8(%bx), %si
1:      shl     $2, %si
        imul    $4, %bx, %di
        add     $saved_real_vectors, %di
        ret

/* Both take the IRQ in BX and FS on the vector table, and may be repeated. */
hook_real_irq:
        call    locate_real_irq
        cmpl    $0, (%di)
        jne     1f
        mov     %fs:(%si), %eax
        mov     %eax, (%di)
        imul    $GATE_SIZE, %bx, %ax
        add     $real_irq_handlers, %ax
        mov     %ax, %fs:(%si)
        mov     host_segment, %ax
        mov     %ax, %fs:2(%si)
1:      ret

unhook_real_irq:
        call    locate_real_irq
        xor     %eax, %eax
        xchg    %eax, (%di)
        test    %eax, %eax
        jz      1f
        mov     %eax, %fs:(%si)
1:      ret

/* EBX = the real-mode vector BL. Leaves FS on the vector table. */
read_real_vector:
        push    $LOW_MEMORY
        pop     %fs
        movzbl  %bl, %ebx
        mov     %fs:(, %ebx, 4), %ebx
        ret

/* An IRQ in real mode, for a handler in protected mode. */
real_irq_handler:
        pushal
        push    %ds
        push    %es
        push    %fs
        push    %gs
        push    %cs
        pop     %ds
        mov     %sp, %bp
        imul    $8, 40(%bp), %bx                /* The IRQ, above what was just pushed. */
        enter_level
        call    to_protected_mode
        pushfl
        lcalll  *irq_handlers(%bx)
        cli
        call    to_real_mode
        leave_level
        pop     %gs
        pop     %fs
        pop     %es
        pop     %ds
        popal
        add     $4, %sp
        iret

/* An IRQ in protected mode, for the handler that real mode had before the client came. */
default_irq_handler:
        save_client
        movzbw  VECTOR(%ebp), %bx
        call    locate_real_irq
        mov     (%di), %ebx
        test    %ebx, %ebx
        jnz     1f
        mov     %si, %bx
        shr     $2, %bx
reflect_hardware:
        call    read_real_vector
1:      call    new_call
        call    call_real_interrupt
        jmp     resume_client

/* Int 21h and the like: general registers and status flags go to real mode and back. */
software_interrupt:
        cmp     $0x21, %bl
        jne     1f
        cmpb    $0x4C, CLIENT_AX + 1(%ebp)
        jne     1f
        mov     CLIENT_AX(%ebp), %cl
        call    abandon_client
        mov     %cl, %al
        jmp     exit

1:      call    read_real_vector
        call    new_call
        mov     CLIENT_FLAGS(%ebp), %ax
        mov     %ax, %es:REAL_FLAGS(%edi)
        push    %edi
        lea     CLIENT_DI(%ebp), %esi
        mov     $8, %ecx
        rep movsl %ss:(%esi), %es:(%edi)
        pop     %edi
        call    call_real_interrupt
        mov     %edi, %esi
        lea     CLIENT_DI(%ebp), %edi
        mov     $8, %ecx
        rep movsl %ss:(%esi), %es:(%edi)
        mov     %ss:(%esi), %ax
        and     $STATUS_FLAGS, %ax
        andw    $~STATUS_FLAGS, CLIENT_FLAGS(%ebp)
        or      %ax, CLIENT_FLAGS(%ebp)

resume_client:
        restore_client
        add     $8, %esp
        iretl

/* Puts a zeroed call structure on the stack, at ES:EDI. resume_client discards it. */
new_call:
        pop     %ax
  .rept (REAL_SIZE + 3) / 4
        pushl   $0
  .endr
        push    %ss
        pop     %es
        mov     %esp, %edi
        jmp     *%ax

/* Calls the handler at EBX as an interrupt, with the call structure at ES:EDI. */
call_real_interrupt:
        mov     $1, %cl
        jmp     call_real_mode

/* Exception BX. The client's handler gets the frame that DPMI lays down, and may change it. */
exception:
        lea     CPU_FRAME(%ebp), %esi
        push    %ds
        pop     %es
        mov     $exception_error_code, %edi
        mov     $4, %ecx
        mov     $HAS_ERROR_CODE, %ax
        bt      %bx, %ax
        jc      1f
        xor     %eax, %eax
        stosl
        dec     %cx
1:      rep movsl %ss:(%esi), %es:(%edi)
        mov     %esi, exception_esp
        mov     %ss, exception_esp + 4
        movl    $exception_return, exception_frame
        movl    $HOST_CODE, exception_frame + 4

        mov     %bx, exception_number
        shl     $3, %bx
        mov     exception_handlers(%bx), %eax
        mov     %eax, exception_handler
        mov     exception_handlers + 4(%bx), %ax
        mov     %ax, exception_handler + 4
        restore_client
        lss     %cs:exception_stack, %esp
        ljmpl   *%cs:exception_handler

exception_return:
        cli
        lss     %cs:exception_esp, %esp
        pushl   %cs:exception_eip + 8
        pushl   %cs:exception_eip + 4
        pushl   %cs:exception_eip
        iretl

default_exception_handler:
        cli
        cld
        push    $HOST_DATA
        pop     %ds
        call    abandon_client
        mov     $exception_text, %si
        call    complain
        mov     exception_number, %bx
        shl     $24, %ebx
        mov     $2, %cx
        call    print_hex
        mov     $eip_text, %si
        call    print
        mov     exception_eip, %ebx
        mov     $8, %cx
        call    print_hex
        mov     $end_text, %si
        call    print
        mov     $UNHANDLED_EXCEPTION, %al
        jmp     exit

exception_text:
        .asciz  "the program caused exception "
eip_text:
        .asciz  "h at EIP="
end_text:
        .asciz  ".\r\n"

/* The handler tables hold a 32-bit offset and a selector in every eight bytes. */
        .balign 4
irq_handlers:
        .set    number, 0
  .rept IRQS
        .long   default_irq_handlers + number * GATE_SIZE, HOST_CODE
        .set    number, number + 1
  .endr
exception_handlers:
  .rept EXCEPTIONS
        .long   default_exception_handler, HOST_CODE
  .endr

/* Zero while the IRQ is not hooked. */
saved_real_vectors:
        .space  IRQS * 4

exception_number:
        .long   0
exception_handler:
        .long   0, 0
exception_stack:
        .long   exception_frame, HOST_DATA
        .space  512
exception_frame:
        .long   0, 0                            /* The handler's return address. */
exception_error_code:
        .long   0
exception_eip:
        .long   0, 0, 0                         /* With CS and EFLAGS. */
exception_esp:
        .long   0, 0                            /* With SS. */
