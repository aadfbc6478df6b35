; PASS: ptx-variables --target=ptx
; CHECK-DAG: @n = external dllimport global i32, align 16
; CHECK-DAG: @"$text" = internal addrspace(1) constant [3 x i8]
; CHECK-DAG: @anyhip.slot.f = external dllimport global i64
@n = global i32 7
@text = private constant [3 x i8] c"hi\00"

define void @f() {
  ret void
}

; CHECK-LABEL: define void @user
; CHECK-NEXT: store ptr @anyhip.slot.f, ptr %p
; CHECK-NEXT: call void @f()
; CHECK-NEXT: call void @anyhip.dispatch(ptr %q)
define void @user(ptr %p, ptr %q) {
  store ptr @f, ptr %p
  call void @f()
  call void %q()
  ret void
}
