#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks these instructions. They take the numbers of V registers, the destination last.
#define SMAX_8H(m, n, d)   WORD $(0x4e606400 | m<<16 | n<<5 | d) // smax   d.8h, n.8h, m.8h
#define SMAX_4S(m, n, d)   WORD $(0x4ea06400 | m<<16 | n<<5 | d) // smax   d.4s, n.4s, m.4s
#define SMLAL_4H(m, n, d)  WORD $(0x0e608000 | m<<16 | n<<5 | d) // smlal  d.4s, n.4h, m.4h
#define SMLAL2_8H(m, n, d) WORD $(0x4e608000 | m<<16 | n<<5 | d) // smlal2 d.4s, n.8h, m.8h
#define MLA_4S(m, n, d)    WORD $(0x4ea09400 | m<<16 | n<<5 | d) // mla    d.4s, n.4s, m.4s

// ADD_WEIGHTS adds the next 32 weights at R3 to four registers.
#define ADD_WEIGHTS(a, b, c, d) \
	VLD1.P 64(R3), [V16.H8, V17.H8, V18.H8, V19.H8] \
	VADD   V16.H8, a.H8, a.H8                       \
	VADD   V17.H8, b.H8, b.H8                       \
	VADD   V18.H8, c.H8, c.H8                       \
	VADD   V19.H8, d.H8, d.H8

#define CLEAR(a, b, c, d) \
	VMOVI $0, a.B16 \
	VMOVI $0, b.B16 \
	VMOVI $0, c.B16 \
	VMOVI $0, d.B16

// ACTIVATE sets the negative units in four registers to zero, which V31 holds.
#define ACTIVATE(a, b, c, d) \
	SMAX_8H(31, a, a) \
	SMAX_8H(31, b, b) \
	SMAX_8H(31, c, c) \
	SMAX_8H(31, d, d)

// FEED adds the pair of wide units in V20, times their weights, to four narrow units. Each of those has two lanes.
#define FEED(weights, low, high) \
	SMLAL_4H(20, weights, low) \
	SMLAL2_8H(20, weights, high)

// OUTPUT finishes four narrow units, and adds what they give to V30.
#define OUTPUT(low, high) \
	VADDP  high.S4, low.S4, V16.S4            \
	VLD1.P 16(R3), [V17.S4]                   \
	VLD1.P 16(R4), [V18.S4]                   \
	VADD   V17.S4, V16.S4, V16.S4             \
	SMAX_4S(31, 16, 16)                       \
	VUSHR  $const_narrowShift, V16.S4, V16.S4 \
	MLA_4S(18, 16, 30)

// func evaluate(n *Net, rows []uint16) int32
TEXT ·evaluate(SB), NOSPLIT, $256-36
	MOVD n+0(FP), R0
	ADD  $Net_storedNet, R0
	MOVD rows_base+8(FP), R1
	MOVD rows_len+16(FP), R2
	ADD  $storedNet_First, R0, R4
	CLEAR(V0, V1, V2, V3)
	CLEAR(V4, V5, V6, V7)
	CLEAR(V8, V9, V10, V11)
	CLEAR(V12, V13, V14, V15)

addRow:
	MOVHU.P 2(R1), R3
	ADD     R3<<8, R4, R3
	ADD_WEIGHTS(V0, V1, V2, V3)
	ADD_WEIGHTS(V4, V5, V6, V7)
	ADD_WEIGHTS(V8, V9, V10, V11)
	ADD_WEIGHTS(V12, V13, V14, V15)
	SUB     $1, R2
	CBNZ    R2, addRow

	VMOVI  $0, V31.B16
	ACTIVATE(0, 1, 2, 3)
	ACTIVATE(4, 5, 6, 7)
	ACTIVATE(8, 9, 10, 11)
	ACTIVATE(12, 13, 14, 15)
	MOVD   $units-256(SP), R1
	MOVD   R1, R3
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R3)
	VST1.P [V4.H8, V5.H8, V6.H8, V7.H8], 64(R3)
	VST1.P [V8.H8, V9.H8, V10.H8, V11.H8], 64(R3)
	VST1   [V12.H8, V13.H8, V14.H8, V15.H8], (R3)

	CLEAR(V0, V1, V2, V3)
	CLEAR(V4, V5, V6, V7)
	ADD  $storedNet_Second, R0, R3
	MOVD $(const_wide/2), R2

feed:
	VLD1R.P 4(R1), [V20.S4]
	VLD1.P  64(R3), [V16.H8, V17.H8, V18.H8, V19.H8]
	FEED(16, 0, 1)
	FEED(17, 2, 3)
	FEED(18, 4, 5)
	FEED(19, 6, 7)
	SUB     $1, R2
	CBNZ    R2, feed

	ADD   $storedNet_SecondBias, R0, R3
	ADD   $storedNet_Output, R0, R4
	VMOVI $0, V30.B16
	OUTPUT(V0, V1)
	OUTPUT(V2, V3)
	OUTPUT(V4, V5)
	OUTPUT(V6, V7)
	VADDV V30.S4, V30
	VMOV  V30.S[0], R0
	MOVW  R0, ret+32(FP)
	RET
