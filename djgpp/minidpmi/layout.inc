/* Sizes, selectors and the layout of what lies on stacks. */

        .set    IDT_SIZE, 256 * 8
        .set    LOADER_STACK_SIZE, 1024

/* Every mode switch takes a fresh level of the host's stack, and gives it back on the way home.
 * A call needs one, and each IRQ that interrupts it at most two more. */
        .set    LEVELS, 8
        .set    LEVEL_SIZE, 1024

        .set    EXTRA_SIZE, IDT_SIZE + LOADER_STACK_SIZE + LEVELS * LEVEL_SIZE

/* The client's descriptors follow the host's in the GDT. */
        .set    HOST_CODE, 0x08
        .set    HOST_DATA, 0x10
        .set    LOW_MEMORY, 0x18
        .set    FIRST_CLIENT_SELECTOR, 0x20
        .set    GDT_SIZE, 32 * 8

        .set    CODE_SEGMENT, 0x9B
        .set    DATA_SEGMENT, 0x93
        .set    INTERRUPT_GATE, 0x8E

        .set    CARRY_FLAG, 0x0001
        .set    STATUS_FLAGS, 0x08D5
        .set    INTERRUPT_FLAG, 0x0200

        .set    PSP_ENVIRONMENT, 0x2C
        .set    PSP_TAIL, 0x80
        .set    PSP_SIZE, 0x100
        .set    LONGEST_FOLDER, 128

/* The client's registers during an interrupt in protected mode, at SS:EBP. */
        .set    CLIENT_DI, 8                    /* As PUSHAD leaves them, from here to AX. */
        .set    CLIENT_SI, 12
        .set    CLIENT_BX, 24
        .set    CLIENT_DX, 28
        .set    CLIENT_CX, 32
        .set    CLIENT_AX, 36
        .set    ONWARD, 40                      /* With VECTOR, room for a far address. */
        .set    VECTOR, 44
        .set    CPU_FRAME, 48                   /* Any error code, then EIP, CS and EFLAGS. */
        .set    CLIENT_FLAGS, 56

/* DPMI's real-mode call structure. */
        .set    REAL_BX, 16
        .set    REAL_AX, 28
        .set    REAL_FLAGS, 32
        .set    REAL_ES, 34
        .set    REAL_IP, 42                     /* A call returns everything before this. */
        .set    REAL_SIZE, 50
