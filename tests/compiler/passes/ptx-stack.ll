; PASS: ptx-stack --target=ptx
; CHECK: module asm "// anyhip cannot bound the stack"
define void @even() {
  call void @odd()
  ret void
}

define void @odd() {
  call void @even()
  ret void
}
