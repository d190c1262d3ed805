#include "go_asm.h"
#include "textflag.h"

// ADD_INPUT adds the 64 bytes of weights for the next input's level to V0-V3.
#define ADD_INPUT(input) \
	MOVBU input(R1), R2                      \
	AND   $(const_netLevels-1), R2           \
	ADD   R2<<6, R0, R2                      \
	ADD   $(const_netLevels*64), R0          \
	VLD1  (R2), [V4.H8, V5.H8, V6.H8, V7.H8] \
	VADD  V4.H8, V0.H8, V0.H8                \
	VADD  V5.H8, V1.H8, V1.H8                \
	VADD  V6.H8, V2.H8, V2.H8                \
	VADD  V7.H8, V3.H8, V3.H8

// func evaluate(n *net, levels *[netInputs]uint8) int
TEXT ·evaluate(SB), NOSPLIT, $0-24
	MOVD  n+0(FP), R0
	MOVD  levels+8(FP), R1
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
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

	// Raising each sum to its biases is the activation. Those cancel between the two halves.
	MOVD  $(const_netInputs*const_bias), R2
	VDUP  R2, V4.H8
	VUMAX V4.H8, V0.H8, V0.H8
	VUMAX V4.H8, V1.H8, V1.H8
	VUMAX V4.H8, V2.H8, V2.H8
	VUMAX V4.H8, V3.H8, V3.H8
	VADD  V1.H8, V0.H8, V0.H8
	VSUB  V2.H8, V0.H8, V0.H8
	VSUB  V3.H8, V0.H8, V0.H8

	WORD $0x4e703800 // saddlv s0, v0.8h
	VMOV V0.S[0], R0
	MOVW R0, R0
	MOVD R0, ret+16(FP)
	RET
