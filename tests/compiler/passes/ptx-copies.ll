; PASS: ptx-copies --target=ptx
; CHECK-LABEL: @copy
; CHECK-NEXT: load <4 x i32>, ptr %from, align 16
; CHECK: load i64, {{.*}} align 8
; CHECK-NEXT: store <4 x i32> {{.*}}, ptr %to, align 16
; CHECK: store i64 {{.*}} align 8
; CHECK-NEXT: ret void
define void @copy(ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %to, ptr align 16 %from, i64 24, i1 false)
  ret void
}

; CHECK-LABEL: @fill
; CHECK-NEXT: store i32 16843009, ptr %to, align 4
; CHECK-NEXT: call void @llvm.memset{{.*}} i64 %n
define void @fill(ptr %to, i64 %n) {
  call void @llvm.memset.p0.i64(ptr align 4 %to, i8 1, i64 4, i1 false)
  call void @llvm.memset.p0.i64(ptr align 4 %to, i8 1, i64 %n, i1 false)
  ret void
}
