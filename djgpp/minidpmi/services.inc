/* Int 31h: the DPMI 0.9 calls that the go32 stub and the runtime make.
 *
 * A service finds the client's CX and DX still in their registers and everything in the frame at
 * EBP, where it also leaves its results. It ends at resume_client, or at `fail` with a code in AX. */

        .set    UNSUPPORTED, 0x8001
        .set    NO_DESCRIPTOR, 0x8011
        .set    NO_MEMORY, 0x8013
        .set    INVALID_VALUE, 0x8021
        .set    INVALID_SELECTOR, 0x8022

/* The busiest come first. */
services:
        .word   0x0300, simulate_interrupt
        .word   0x0301, simulate_far_call
        .word   0x0000, allocate_descriptor
        .word   0x0006, get_segment_base
        .word   0x0007, set_segment_base
        .word   0x0008, set_segment_limit
        .word   0x0009, set_access_rights
        .word   0x0100, allocate_dos_memory
        .word   0x0101, free_dos_memory
        .word   0x0202, get_exception_handler
        .word   0x0203, set_exception_handler
        .word   0x0204, get_irq_handler
        .word   0x0205, set_irq_handler
        .word   0x0500, describe_free_memory
        .word   0x0501, allocate_memory
        .word   0x0600, resume_client           /* Locking: nothing is ever paged. */
services_end:

serve:  andb    $~CARRY_FLAG, CLIENT_FLAGS(%ebp)
        mov     CLIENT_AX(%ebp), %ax
        mov     CLIENT_BX(%ebp), %bx
        mov     $services, %si
1:      cmp     (%si), %ax
        jne     2f
        jmp     *2(%si)
2:      add     $4, %si
        cmp     $services_end, %si
        jb      1b
unsupported:
        mov     $UNSUPPORTED, %ax
fail:   mov     %ax, CLIENT_AX(%ebp)
        orb     $CARRY_FLAG, CLIENT_FLAGS(%ebp)
        jmp     resume_client

/* Joins two 16-bit halves. */
.macro  join high, low, whole
        pushw   \high
        pushw   \low
        pop     \whole
.endm

/* Stores the halves of EAX in two of the client's registers. */
.macro  split high, low
        mov     %ax, \low(%ebp)
        shr     $16, %eax
        mov     %ax, \high(%ebp)
.endm

/* The checks fail the whole call, or return. */
check_selector:
        mov     $INVALID_SELECTOR, %ax
        test    $7, %bl
        jnz     fail
        cmp     $FIRST_CLIENT_SELECTOR, %bx
        jb      fail
        cmp     next_selector, %bx
        jae     fail
        ret

check_descriptor_left:
        mov     $NO_DESCRIPTOR, %ax
        cmpw    $GDT_SIZE, next_selector
        jae     fail
        ret

simulate_interrupt:
        test    %cx, %cx                        /* Words to copy from stack to stack. */
        jnz     unsupported
        call    read_real_vector
        call    call_real_interrupt
        jmp     resume_client

simulate_far_call:
        test    %cx, %cx
        jnz     unsupported
        mov     %es:REAL_IP(%edi), %ebx
        call    call_real_mode
        jmp     resume_client

allocate_descriptor:
        cmp     $1, %cx
        jne     unsupported
        call    check_descriptor_left
        xor     %ax, %ax
        call    map_data_segment
        movw    $0, gdt(%bx)
        mov     %bx, CLIENT_AX(%ebp)
        jmp     resume_client

get_segment_base:
        call    check_selector
        call    get_base
        split   CLIENT_CX, CLIENT_DX
        jmp     resume_client

set_segment_base:
        call    check_selector
        join    %cx, %dx, %eax
        call    set_base
        jmp     resume_client

set_segment_limit:
        call    check_selector
        join    %cx, %dx, %eax
        call    set_limit
        jmp     resume_client

set_access_rights:
        call    check_selector
        mov     %cl, gdt + ACCESS(%bx)
        and     $0xF0, %ch
        andb    $0x0F, gdt + ATTRIBUTES(%bx)
        or      %ch, gdt + ATTRIBUTES(%bx)
        jmp     resume_client

allocate_dos_memory:
        call    check_descriptor_left
        call    new_call
        movb    $0x48, REAL_AX + 1(%esp)
        mov     %bx, REAL_BX(%esp)
        call    call_dos
        jnc     1f
        mov     REAL_BX(%esp), %bx              /* The largest block there is. */
        mov     %bx, CLIENT_BX(%ebp)
        jmp     fail
1:      mov     %ax, CLIENT_AX(%ebp)
        call    map_data_segment
        mov     %bx, CLIENT_DX(%ebp)
        movzwl  CLIENT_BX(%ebp), %eax
        shl     $4, %eax
        dec     %eax
        call    set_limit
        jmp     resume_client

free_dos_memory:
        mov     %dx, %bx
        call    check_selector
        call    new_call
        call    get_base
        shr     $4, %eax
        mov     %ax, REAL_ES(%esp)
        movb    $0x49, REAL_AX + 1(%esp)
        call    call_dos
        jc      fail
        jmp     resume_client

/* Int 21h with the call structure at ES:EDI. Returns its AX and its carry. */
call_dos:
        mov     $0x21, %bl
        call    read_real_vector
        call    call_real_interrupt
        mov     %es:REAL_AX(%edi), %ax
        btw     $0, %es:REAL_FLAGS(%edi)
        ret

/* SI = the table entry for exception BL. */
locate_exception:
        mov     $INVALID_VALUE, %ax
        xor     %bh, %bh
        cmp     $EXCEPTIONS, %bx
        jae     fail
        imul    $8, %bx, %si
        add     $exception_handlers, %si
        ret

/* SI = the table entry for vector BL, and BX = its IRQ. Other vectors cannot be hooked. */
locate_irq:
        xor     %bh, %bh
        call    irq_of_vector
        jc      unsupported
        imul    $8, %bx, %si
        add     $irq_handlers, %si
        ret

get_exception_handler:
        call    locate_exception
        jmp     1f
get_irq_handler:
        call    locate_irq
1:      mov     (%si), %eax
        mov     %eax, CLIENT_DX(%ebp)
        mov     4(%si), %ax
        mov     %ax, CLIENT_CX(%ebp)
        jmp     resume_client

set_exception_handler:
        call    locate_exception
        mov     %edx, (%si)
        mov     %cx, 4(%si)
        jmp     resume_client

/* A hooked IRQ reaches the client from real mode too. */
set_irq_handler:
        call    locate_irq
        mov     %edx, (%si)
        mov     %cx, 4(%si)
        push    $LOW_MEMORY
        pop     %fs
        cmp     $HOST_CODE, %cx
        je      1f
        call    hook_real_irq
        jmp     resume_client
1:      call    unhook_real_irq
        jmp     resume_client

/* The largest block in bytes, then in pages unlocked and locked. The other nine are unknown. */
describe_free_memory:
        mov     pool_end, %eax
        sub     pool_next, %eax
        stosl   %eax, %es:(%edi)
        shr     $12, %eax
        stosl   %eax, %es:(%edi)
        stosl   %eax, %es:(%edi)
        mov     $-1, %eax
        mov     $9, %ecx
        rep stosl %eax, %es:(%edi)
        jmp     resume_client

/* Blocks are never freed, so the pool is handed out from its start. The address is the handle. */
allocate_memory:
        join    %bx, %cx, %edx
        mov     pool_end, %ecx
        sub     pool_next, %ecx
        and     $-16, %ecx
        mov     $NO_MEMORY, %ax
        cmp     %ecx, %edx
        ja      fail
        add     $15, %edx
        and     $-16, %edx
        mov     pool_next, %eax
        split   CLIENT_BX, CLIENT_CX
        mov     pool_next, %eax
        split   CLIENT_SI, CLIENT_DI
        add     %edx, pool_next
        jmp     resume_client
