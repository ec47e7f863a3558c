/* inflate: unpacks the stream at DS:ESI to ES:EDI, and returns its end in EDI. Changes every general
   register. src/cli/link/lz/mod.rs describes the format.

   It needs 17,792 bytes at DS:inflate_tables. EBP:EBX is a window on the stream, in which
   CL is the position; CL's top three bits are set, so that leaving EBX makes a carry. */

        .set    CODE_BITS, 12
        .set    SLOTS, 41
        .set    SYMBOLS, 256 + SLOTS * 16
        .set    MATCH, 0x80
        .set    END_OF_BLOCK, MATCH + 8

        /* For each value of the next 12 bits: the literal or the least length, the size of the
           code, the slot, and MATCH plus the count of extra length bits. */
        .set    entries, inflate_tables
        .set    slot_masks, entries + (4 << CODE_BITS)
        /* The farthest distance of each slot, negated. Slot 0 has the last distance used. */
        .set    slot_bases, slot_masks + 4 * SLOTS
        .set    slot_bits, slot_bases + 4 * SLOTS
        .set    match_length, slot_bits + 4 * SLOTS
        .set    code_sizes, match_length + 4

.macro  peek    register
        mov     %ebx, \register
        shrd    %cl, %ebp, \register
.endm

.macro  take    bits
        add     \bits, %cl
        jnc     .Ltaken\@
        mov     %ebp, %ebx
        mov     (%esi), %ebp
        add     $4, %esi
        or      $0xE0, %cl
.Ltaken\@:
.endm

inflate:
        xor     %edx, %edx
        xor     %ebx, %ebx
        mov     %edx, slot_masks
        mov     %edx, slot_bits
1:      inc     %edx
        lea     -3(%edx), %ecx
        sar     %ecx
        jns     2f
        xor     %ecx, %ecx
2:      mov     %ecx, slot_bits(,%edx,4)
        xor     %eax, %eax
        bts     %ecx, %eax
        sub     %eax, %ebx
        mov     %ebx, slot_bases(,%edx,4)
        dec     %eax
        mov     %eax, slot_masks(,%edx,4)
        cmp     $SLOTS - 1, %edx
        jb      1b

        mov     (%esi), %ebx
        mov     4(%esi), %ebp
        add     $8, %esi
        mov     $0xE0, %cl

block:  peek    %eax
        take    $1
        test    $1, %al
        jnz     1f
        ret
1:      xor     %edx, %edx
2:      peek    %eax
        take    $4
        and     $15, %al
        mov     %al, code_sizes(%edx)
        inc     %edx
        cmp     $SYMBOLS, %edx
        jb      2b
        call    make_entries
        jmp     symbol

literal:
        stosb
symbol: peek    %eax
        and     $(1 << CODE_BITS) - 1, %eax
        mov     entries(,%eax,4), %eax
        take    %ah
        test    %eax, %eax
        jns     literal

        movzbl  %al, %edx
        mov     %edx, match_length
        shr     $16, %eax
        sub     $MATCH, %ah
        jnz     long_match
distance:
        peek    %edx
        and     slot_masks(,%eax,4), %edx
        add     slot_bases(,%eax,4), %edx
        take    "slot_bits(,%eax,4)"
        mov     %edx, slot_bases
        mov     %ecx, %eax
        mov     match_length, %ecx
        xchg    %edx, %esi
        add     %edi, %esi
        rep movsb %es:(%esi), %es:(%edi)
        mov     %edx, %esi
        mov     %eax, %ecx
        jmp     symbol

long_match:
        cmp     $END_OF_BLOCK - MATCH, %ah
        je      block
        peek    %edx
        xchg    %ah, %cl
        mov     $0xFF, %ch
        shl     %cl, %ch
        xchg    %ah, %cl
        not     %ch
        and     %ch, %dl
        add     %dl, match_length
        adcb    $0, match_length + 1
        take    %ah
        mov     $0, %ah
        jmp     distance

/* Gives each symbol, shortest first, the first code that is still free. */
make_entries:
        pusha
        push    %es
        push    %ds
        pop     %es
        mov     $entries, %edi
        mov     %edi, %ebx              /* No code before this one is free. */
        mov     $1 << CODE_BITS, %ecx
        xor     %eax, %eax
        rep stosl
        mov     $4, %ebp                /* The step between the entries of one code. */
next_size:
        inc     %eax
        add     %ebp, %ebp
        mov     $code_sizes, %edi
next_symbol:
        mov     $code_sizes + SYMBOLS, %ecx
        sub     %edi, %ecx
        jz      size_done
        repne scasb
        jne     size_done
        mov     %edi, %edx
        sub     $code_sizes + 1, %edx
        cmp     $256, %edx
        jb      2f
        mov     %dl, %cl                /* A match: slot * 16 + class. */
        shr     $4, %edx
        add     $(MATCH << 8) - 16, %edx
        and     $15, %ecx
        lea     2(%ecx), %esi
        sub     $7, %cl
        jbe     1f
        add     %cl, %dh
        xor     %esi, %esi
        bts     %ecx, %esi
        add     $8, %esi
1:      shl     $16, %edx
        add     %esi, %edx
2:      mov     %al, %dh
        sub     $4, %ebx
3:      add     $4, %ebx
        cmpl    $0, (%ebx)
        jne     3b
        mov     %ebx, %esi
4:      mov     %edx, (%esi)
        add     %ebp, %esi
        cmp     $entries + (4 << CODE_BITS), %esi
        jb      4b
        jmp     next_symbol
size_done:
        cmp     $CODE_BITS, %al
        jb      next_size
        pop     %es
        popa
        ret
