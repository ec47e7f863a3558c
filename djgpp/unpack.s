/* The first code to run: unpacks the program, then starts it.

   A PC with 2 MB may have no single piece of memory for all of it. So the data goes to a block of
   its own, under a segment whose base gives it the offsets that it was linked at, and the code is
   unpacked in place. The program starts with ES on its data, and DS and FS as the stub left them.

   src/cli/link/pack.rs defines the addresses. */

        .set    CALL, 0xE8

        .set    ALLOCATE_DESCRIPTOR, 0x0000
        .set    SET_BASE, 0x0007
        .set    SET_LIMIT, 0x0008
        .set    SET_ACCESS_RIGHTS, 0x0009
        .set    ALLOCATE_DOS_MEMORY, 0x0100
        .set    ALLOCATE_MEMORY, 0x0501
        .set    BIG_DATA_SEGMENT, 0x4093
        .set    PRINT_CHARACTER, 0x02
        .set    EXIT_WITH_LEVEL_2, 0x4C02

.macro  dpmi    function
        mov     $\function, %ax
        int     $0x31
.endm

        .text
        .globl  unpack
unpack: cld
        call    make_data_segment
        mov     %ebx, %es
        push    %ebx
        mov     $packed_data, %esi
        mov     $data_start, %edi
        call    inflate
        call    add_masks
        mov     $quads_end, %edi
        mov     $data_end, %ecx
        sub     %edi, %ecx
        xor     %eax, %eax
        rep stosb                       /* The BSS. */

        mov     %ds, %eax
        mov     %eax, %es
        mov     $packed_code, %esi
        mov     $program_start, %edi
        call    inflate

        /* Calls were packed with addresses, which repeat, in place of distances. */
        mov     $program_start, %edi
        mov     $CALL, %al
calls:  mov     $code_end - 4, %ecx
        sub     %edi, %ecx
        jbe     done
        repne scasb
        jne     done
        sub     %edi, (%edi)
        add     $4, %edi
        jmp     calls
done:   pop     %es
        jmp     program_entry

/* Spreads the sprites' pixels, which end at ES:EDI, and puts each four's mask behind them. */
add_masks:
        lea     -4(%edi), %esi
        mov     %edi, %ecx
        sub     $quads_start, %ecx
        shr     $2, %ecx
        jz      2f
        mov     $quads_end, %edi
        mov     $0x7F7F7F7F, %ebx
        std
1:      lodsl   %es:(%esi)
        sub     $5, %edi
        mov     %eax, %es:(%edi)
        mov     %eax, %edx
        and     %ebx, %edx
        add     %ebx, %edx
        or      %edx, %eax
        and     $0x80808080, %eax       /* The top bit of each pixel that is not zero. */
        imul    $0x00204081, %eax       /* Gathers the four in the top nibble. */
        shr     $28, %eax
        mov     %al, %es:4(%edi)
        loop    1b
        cld
2:      ret

/* Returns a selector in BX. Conventional memory comes first, as only the data can go there. */
make_data_segment:
        mov     $data_size + 15, %ebx
        shr     $4, %ebx
        dpmi    ALLOCATE_DOS_MEMORY
        movzwl  %ax, %edx
        lea     (,%edx,8), %edx         /* Times sixteen, without touching the carry. */
        lea     (%edx,%edx), %edx
        jnc     1f
        mov     $data_size, %ecx
        shld    $16, %ecx, %ebx
        dpmi    ALLOCATE_MEMORY
        jc      no_memory
        shl     $16, %ebx
        movzwl  %cx, %edx
        add     %ebx, %edx
1:      sub     $data_start, %edx
        mov     $1, %ecx
        dpmi    ALLOCATE_DESCRIPTOR
        jc      no_memory
        mov     %eax, %ebx
        shld    $16, %edx, %ecx
        dpmi    SET_BASE
        mov     %cs, %ecx               /* At our own privilege level. */
        and     $3, %ecx
        shl     $5, %ecx
        or      $BIG_DATA_SEGMENT, %ecx
        dpmi    SET_ACCESS_RIGHTS
        mov     $data_end, %edx
        or      $0xFFF, %edx
        shld    $16, %edx, %ecx
        dpmi    SET_LIMIT
        ret

no_memory:
        mov     $no_memory_text, %esi
1:      mov     (%esi), %dl
        inc     %esi
        mov     $PRINT_CHARACTER, %ah
        int     $0x21
        cmpb    $0, (%esi)
        jne     1b
        mov     $EXIT_WITH_LEVEL_2, %ax
        int     $0x21
no_memory_text:
        .asciz  "Not enough memory: Two Up needs a PC with 2 MB, most of it free.\r\n"

        .include "inflate.s"

/* The code is unpacked over this, once it has been used. */
        .globl  packed_data
packed_data:
        .incbin "data.lz"

        .data
packed_code:
        .incbin "code.lz"
