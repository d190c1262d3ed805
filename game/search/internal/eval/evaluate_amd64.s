#include "go_asm.h"
#include "textflag.h"

// ACTIVATE stores 16 wide units, with the negative ones at zero.
#define ACTIVATE(units, at) \
	VPMAXSW Y15, units, units \
	VMOVDQU units, (at*32)(SP)

// FEED adds what one pair of wide units gives to the 16 narrow ones.
#define FEED(pair, low, high) \
	VPBROADCASTD (pair*4)(SI), Y4         \
	VPMADDWD     (pair*64)(DI), Y4, Y5    \
	VPMADDWD     (pair*64+32)(DI), Y4, Y6 \
	VPADDD       Y5, low, low             \
	VPADDD       Y6, high, high

// func evaluateAVX2(n *storedNet, rows []uint16) int32
TEXT ·evaluateAVX2(SB), NOSPLIT, $256-36
	MOVQ  n+0(FP), AX
	MOVQ  rows_base+8(FP), BX
	MOVQ  rows_len+16(FP), CX
	VZEROALL

addRow:
	MOVWLZX (BX), DX
	SHLQ    $8, DX
	ADDQ    AX, DX
	VPADDW  (storedNet_First+0)(DX), Y0, Y0
	VPADDW  (storedNet_First+32)(DX), Y1, Y1
	VPADDW  (storedNet_First+64)(DX), Y2, Y2
	VPADDW  (storedNet_First+96)(DX), Y3, Y3
	VPADDW  (storedNet_First+128)(DX), Y4, Y4
	VPADDW  (storedNet_First+160)(DX), Y5, Y5
	VPADDW  (storedNet_First+192)(DX), Y6, Y6
	VPADDW  (storedNet_First+224)(DX), Y7, Y7
	ADDQ    $2, BX
	DECQ    CX
	JNZ     addRow

	ACTIVATE(Y0, 0)
	ACTIVATE(Y1, 1)
	ACTIVATE(Y2, 2)
	ACTIVATE(Y3, 3)
	ACTIVATE(Y4, 4)
	ACTIVATE(Y5, 5)
	ACTIVATE(Y6, 6)
	ACTIVATE(Y7, 7)

	VMOVDQU storedNet_SecondBias(AX), Y0
	VMOVDQU (storedNet_SecondBias+32)(AX), Y1
	VPXOR   Y2, Y2, Y2
	VPXOR   Y3, Y3, Y3
	MOVQ    SP, SI
	LEAQ    storedNet_Second(AX), DI
	MOVL    $(const_wide/16), CX

feed:
	FEED(0, Y0, Y1)
	FEED(1, Y2, Y3)
	FEED(2, Y0, Y1)
	FEED(3, Y2, Y3)
	FEED(4, Y0, Y1)
	FEED(5, Y2, Y3)
	FEED(6, Y0, Y1)
	FEED(7, Y2, Y3)
	ADDQ $32, SI
	ADDQ $512, DI
	DECL CX
	JNZ  feed

	VPADDD  Y2, Y0, Y0
	VPADDD  Y3, Y1, Y1
	VPMAXSD Y15, Y0, Y0
	VPMAXSD Y15, Y1, Y1
	VPSRAD  $const_narrowShift, Y0, Y0
	VPSRAD  $const_narrowShift, Y1, Y1
	VPMULLD storedNet_Output(AX), Y0, Y0
	VPMULLD (storedNet_Output+32)(AX), Y1, Y1

	// Add the lanes together.
	VPADDD       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	VZEROUPPER
	MOVL         AX, ret+32(FP)
	RET
