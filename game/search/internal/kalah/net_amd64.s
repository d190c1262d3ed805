#include "go_asm.h"
#include "textflag.h"

// ADD_INPUT adds the 64 bytes of weights for one input's level to X0-X3.
#define ADD_INPUT(input) \
	MOVBLZX input(BX), CX                       \
	ANDL    $(const_netLevels-1), CX               \
	SHLL    $6, CX                              \
	MOVOU   (input*const_netLevels*64+0)(AX)(CX*1), X4  \
	MOVOU   (input*const_netLevels*64+16)(AX)(CX*1), X5 \
	MOVOU   (input*const_netLevels*64+32)(AX)(CX*1), X6 \
	MOVOU   (input*const_netLevels*64+48)(AX)(CX*1), X7 \
	PADDW   X4, X0                              \
	PADDW   X5, X1                              \
	PADDW   X6, X2                              \
	PADDW   X7, X3

// SPREAD fills each 16-bit lane of a register with a value.
#define SPREAD(value, register) \
	MOVL   $(value*0x10001), CX \
	MOVL   CX, register         \
	PSHUFD $0, register, register

// func evaluate(n *net, levels *[netInputs]uint8) int
TEXT ·evaluate(SB), NOSPLIT, $0-24
	MOVQ n+0(FP), AX
	MOVQ levels+8(FP), BX
	PXOR X0, X0
	PXOR X1, X1
	PXOR X2, X2
	PXOR X3, X3
	ADD_INPUT(0)
	ADD_INPUT(1)
	ADD_INPUT(2)
	ADD_INPUT(3)
	ADD_INPUT(4)
	ADD_INPUT(5)
	ADD_INPUT(6)
	ADD_INPUT(7)
	ADD_INPUT(8)
	ADD_INPUT(9)
	ADD_INPUT(10)
	ADD_INPUT(11)
	ADD_INPUT(12)
	ADD_INPUT(13)
	ADD_INPUT(14)
	ADD_INPUT(15)
	ADD_INPUT(16)
	ADD_INPUT(17)

	// Subtracting the biases stops at zero, which is the activation.
	SPREAD(const_netInputs*const_bias, X4)
	PSUBUSW X4, X0
	PSUBUSW X4, X1
	PSUBUSW X4, X2
	PSUBUSW X4, X3
	PADDW   X1, X0
	PSUBW   X2, X0
	PSUBW   X3, X0

	// Add the lanes together.
	SPREAD(1, X4)
	PMADDWL X4, X0
	PSHUFD  $0x4e, X0, X1
	PADDL   X1, X0
	PSHUFD  $0xb1, X0, X1
	PADDL   X1, X0
	MOVL    X0, CX
	MOVLQSX CX, CX
	MOVQ    CX, ret+16(FP)
	RET
