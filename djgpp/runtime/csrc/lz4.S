/* Unpacks an LZ4 block. The usual decoders copy 16 bytes at a time to spare a modern CPU its
 * branches, and take a 386 four times as long as its own string moves do. */

#define SHORTEST_MATCH 4

/* ECX is a count from half of a token. If that is all ones, more bytes add to it. */
.macro  extend_count
        cmp     $15, %ecx
        jne     2f
1:      lodsb
        add     %eax, %ecx
        cmp     $255, %al
        je      1b
2:
.endm

        .text
        .globl  _lz4_unpack

_lz4_unpack:
        pusha
        mov     36(%esp), %edi
        mov     40(%esp), %esi
        mov     44(%esp), %ebp
        add     %esi, %ebp
        xor     %eax, %eax              /* Only AL ever changes. */

lz4_sequence:
        lodsb
        mov     %eax, %ebx
        mov     %eax, %ecx
        shr     $4, %ecx
        extend_count
        rep movsb
        cmp     %ebp, %esi              /* The last sequence has no match. */
        jae     3f

        movzwl  (%esi), %edx
        add     $2, %esi
        and     $15, %ebx
        mov     %ebx, %ecx
        extend_count
        add     $SHORTEST_MATCH, %ecx
        mov     %esi, %ebx
        mov     %edi, %esi
        sub     %edx, %esi
        rep movsb                       /* By bytes, as a match may overlap its own copy. */
        mov     %ebx, %esi
        jmp     lz4_sequence

3:      popa
        ret
