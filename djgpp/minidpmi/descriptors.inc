/* The GDT and the IDT. These routines run in either mode, with DS on the host. */

        .set    BASE_LOW, 2
        .set    BASE_MIDDLE, 4
        .set    ACCESS, 5
        .set    ATTRIBUTES, 6                   /* Shares its byte with the top of the limit. */
        .set    BASE_HIGH, 7

        .set    PAGE_GRANULAR, 0x80
        .set    BIG, 0x40

build_tables:
        mov     %cs, %ax
        movzwl  %ax, %eax
        shl     $4, %eax
        add     %eax, gdt_register + 2
        add     %eax, idt_register + 2

        mov     %cs, %ax
        mov     $CODE_SEGMENT, %dl
        call    map_segment                     /* HOST_CODE */
        mov     %cs, %ax
        call    map_data_segment                /* HOST_DATA */
        xor     %ax, %ax
        call    map_data_segment                /* LOW_MEMORY */

        mov     $idt, %di
        mov     $gates, %ax
1:      mov     %ax, (%di)
        movw    $HOST_CODE, 2(%di)
        movl    $INTERRUPT_GATE << 8, 4(%di)
        add     $GATE_SIZE, %ax
        add     $8, %di
        cmp     $idt + IDT_SIZE, %di
        jb      1b
        ret

/* Returns in BX a new selector for the 64 KB at real-mode segment AX, with the access byte DL.
 * The caller has made sure that one is left. Selectors are never reused. */
map_data_segment:
        mov     $DATA_SEGMENT, %dl
map_segment:
        mov     next_selector, %bx
        addw    $8, next_selector
        movw    $0xFFFF, gdt(%bx)
        mov     %dl, gdt + ACCESS(%bx)
        movzwl  %ax, %eax
        shl     $4, %eax

/* Selector BX gets the base EAX. */
set_base:
        mov     %ax, gdt + BASE_LOW(%bx)
        shr     $16, %eax
        mov     %al, gdt + BASE_MIDDLE(%bx)
        mov     %ah, gdt + BASE_HIGH(%bx)
        ret

/* EAX = the base of selector BX. */
get_base:
        mov     gdt + BASE_MIDDLE(%bx), %al
        mov     gdt + BASE_HIGH(%bx), %ah
        shl     $16, %eax
        mov     gdt + BASE_LOW(%bx), %ax
        ret

/* Selector BX gets the limit EAX, which from 1 MB up is counted in pages. */
set_limit:
        andb    $~PAGE_GRANULAR & 0xF0, gdt + ATTRIBUTES(%bx)
        cmp     $0x100000, %eax
        jb      1f
        shr     $12, %eax
        or      $PAGE_GRANULAR << 16, %eax
1:      mov     %ax, gdt(%bx)
        shr     $16, %eax
        or      %al, gdt + ATTRIBUTES(%bx)
        ret

        .balign 8
gdt:    .space  GDT_SIZE
next_selector:
        .word   HOST_CODE

/* The addresses become linear at start-up. */
gdt_register:
        .word   GDT_SIZE - 1
        .long   gdt
idt_register:
        .word   IDT_SIZE - 1
        .long   idt
real_idt_register:
        .word   0x3FF
        .long   0
