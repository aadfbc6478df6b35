; PASS: unsupported
declare void @missing()

define internal void @helper() {
  call void @missing()
  ret void
}

; CHECK: define internal void @helper()
; CHECK-NEXT: call void @__anyhip_trap()
; CHECK: @guilty() [[GUILTY:#[0-9]]]
; CHECK: @innocent() [[INNOCENT:#[0-9]]]
; CHECK: [[GUILTY]] = { "anyhip-error"="kernel guilty: in helper: the device function 'missing'
; CHECK: [[INNOCENT]] = { "anyhip-kernel" }
define amdgpu_kernel void @guilty() {
  call void @helper()
  ret void
}

define amdgpu_kernel void @innocent() {
  ret void
}
