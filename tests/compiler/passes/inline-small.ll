; PASS: inline-small
; Small functions that each call the next one four times are inlined only up to a size.

; CHECK-LABEL: define void @level6(
; CHECK-NOT: call
; CHECK-LABEL: define void @level8(
; CHECK-COUNT-4: call void @level7(
define void @level0(ptr %p) {
  store volatile i32 0, ptr %p
  ret void
}
define void @level1(ptr %p) {
  call void @level0(ptr %p)
  call void @level0(ptr %p)
  call void @level0(ptr %p)
  call void @level0(ptr %p)
  ret void
}
define void @level2(ptr %p) {
  call void @level1(ptr %p)
  call void @level1(ptr %p)
  call void @level1(ptr %p)
  call void @level1(ptr %p)
  ret void
}
define void @level3(ptr %p) {
  call void @level2(ptr %p)
  call void @level2(ptr %p)
  call void @level2(ptr %p)
  call void @level2(ptr %p)
  ret void
}
define void @level4(ptr %p) {
  call void @level3(ptr %p)
  call void @level3(ptr %p)
  call void @level3(ptr %p)
  call void @level3(ptr %p)
  ret void
}
define void @level5(ptr %p) {
  call void @level4(ptr %p)
  call void @level4(ptr %p)
  call void @level4(ptr %p)
  call void @level4(ptr %p)
  ret void
}
define void @level6(ptr %p) {
  call void @level5(ptr %p)
  call void @level5(ptr %p)
  call void @level5(ptr %p)
  call void @level5(ptr %p)
  ret void
}
define void @level7(ptr %p) {
  call void @level6(ptr %p)
  call void @level6(ptr %p)
  call void @level6(ptr %p)
  call void @level6(ptr %p)
  ret void
}
define void @level8(ptr %p) {
  call void @level7(ptr %p)
  call void @level7(ptr %p)
  call void @level7(ptr %p)
  call void @level7(ptr %p)
  ret void
}
