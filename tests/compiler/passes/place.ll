; PASS: place --kernel=kernel
; CHECK-NOT: {{^}}@
; CHECK: @primes = internal constant
; CHECK-NOT: {{^}}@
@tile = internal global [8 x float] undef, section "anyhip.shared"
@dynamic = external global [0 x i32], section "anyhip.shared"
@weight = externally_initialized global i32 1, section "anyhip.constant"
@primes = internal constant [2 x i32] [i32 2, i32 3]

; CHECK-LABEL: define void @kernel
; CHECK-NEXT: [[GLOBALS:%.*]] = call dereferenceable({{[0-9]+}}) ptr @__anyhip_globals()
; CHECK-NEXT: [[WEIGHT:%.*]] = getelementptr inbounds i8, ptr [[GLOBALS]], i64 64
; CHECK-NEXT: [[SHARED:%.*]] = call dereferenceable(512) ptr @__anyhip_shared()
; CHECK-NEXT: [[TILE:%.*]] = getelementptr inbounds i8, ptr [[SHARED]], i64 64
; CHECK-NEXT: [[THIRD:%.*]] = getelementptr inbounds float, ptr [[TILE]], i64 2
; CHECK-NEXT: [[DYNAMIC:%.*]] = getelementptr inbounds i8, ptr [[SHARED]], i64 512
; CHECK-NEXT: %value = load i32, ptr [[WEIGHT]], align 4, !invariant.load
; CHECK-NEXT: store i32 %value, ptr [[THIRD]]
; CHECK-NEXT: store ptr @primes, ptr [[DYNAMIC]]
define amdgpu_kernel void @kernel() {
  %value = load i32, ptr @weight
  store i32 %value, ptr getelementptr inbounds (float, ptr @tile, i64 2)
  store ptr @primes, ptr @dynamic
  ret void
}
