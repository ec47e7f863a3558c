/* The memory functions that compiled code calls, and copies to and from the first megabyte.
 * Most calls move one short row of pixels, so the fixed cost matters more than alignment. */

/* Parks ESI and EDI in the scratch registers and loads them with the source and destination. */
.macro  begin
        mov     %esi, %eax
        mov     %edi, %edx
        mov     4(%esp), %edi
        mov     8(%esp), %esi
.endm

/* Runs a string instruction over as many dwords as fit the length, then over the bytes left. */
.macro  dwords_then_bytes dwords, bytes
        mov     12(%esp), %ecx
        shr     $2, %ecx
        rep \dwords
        mov     12(%esp), %ecx
        and     $3, %ecx
        rep \bytes
.endm

.macro  finish
        mov     %eax, %esi
        mov     %edx, %edi
        mov     4(%esp), %eax
        ret
.endm

        .text
        .globl  _memcpy, _memmove, _memset, _memcmp, _bcmp, _low_memory_read, _low_memory_write

        .balign 4
_memcpy:
        begin
forwards:
        dwords_then_bytes movsl, movsb
        finish

_memmove:
        begin
        mov     %edi, %ecx
        sub     %esi, %ecx
        cmp     12(%esp), %ecx
        jae     forwards                /* The destination does not start inside the source. */
        mov     12(%esp), %ecx
        lea     -1(%esi, %ecx), %esi
        lea     -1(%edi, %ecx), %edi
        and     $3, %ecx
        std
        rep movsb
        sub     $3, %esi
        sub     $3, %edi
        mov     12(%esp), %ecx
        shr     $2, %ecx
        rep movsl
        cld
        finish

        .balign 4
_memset:
        mov     %edi, %edx
        mov     4(%esp), %edi
        movzbl  8(%esp), %eax
        imul    $0x01010101, %eax
        dwords_then_bytes stosl, stosb
        mov     %edx, %edi
        mov     4(%esp), %eax
        ret

_memcmp:
_bcmp:  begin
        mov     12(%esp), %ecx
        shr     $2, %ecx
        cmp     %ecx, %ecx              /* Nothing equals nothing. */
        repe cmpsl
        mov     12(%esp), %ecx
        je      1f
        sub     $4, %esi                /* The dword that differs is compared again by bytes. */
        sub     $4, %edi
        mov     $4, %ecx
        jmp     2f
1:      and     $3, %ecx                /* Also sets ZF when no bytes are left. */
2:      repe cmpsb                      /* Second argument minus first. */
        mov     %eax, %esi
        mov     %edx, %edi
        setb    %al
        seta    %cl
        sub     %cl, %al
        movsbl  %al, %eax
        ret

_low_memory_read:
        begin
        dwords_then_bytes "movsl %fs:(%esi), %es:(%edi)", "movsb %fs:(%esi), %es:(%edi)"
        finish

_low_memory_write:
        begin
        mov     _low_selector, %es
        dwords_then_bytes movsl, movsb
        mov     _data_selector, %es
        finish
