; PASS: ptx-marks --target=ptx
; CHECK-LABEL: @entry
; CHECK-NEXT: asm sideeffect "{{.*}}st.relaxed.sys.global.u64 [$0], $1;{{.*}}(i64 %address, i64 %mark)
; CHECK-NEXT: call void @helper()
define ptx_kernel void @entry(i32 %n, i64 %address, i64 %mark, ptr %workspace) {
  call void @helper()
  ret void
}

; CHECK-LABEL: define void @helper
; CHECK-NEXT: ret void
define void @helper() {
  ret void
}
