; PASS: printf
declare i32 @printf(ptr, ...)
declare i64 @__ockl_printf_begin(i64)
declare i64 @__ockl_printf_append_string_n(i64, ptr, i64, i32)
declare i64 @__ockl_printf_append_args(i64, i32, i64, i64, i64, i64, i64, i64, i64, i32)

; CHECK-LABEL: @variadic
; CHECK: %printf = alloca [2 x i64]
; CHECK: store i64 4294967295, ptr %printf
; CHECK: bitcast double %real to i64
; CHECK: call i32 @__anyhip_printf(ptr %format, ptr %printf, i32 2)
; CHECK: call i32 @__anyhip_printf(ptr %format, ptr null, i32 0)
define i32 @variadic(ptr %format, double %real) {
  %count = call i32 (ptr, ...) @printf(ptr %format, i32 -1, double %real)
  call i32 (ptr, ...) @printf(ptr %format)
  ret i32 %count
}

; CHECK-LABEL: @chained
; CHECK-NOT: __ockl
; CHECK: ptrtoint ptr %text to i64
; CHECK: store i64 7,
; CHECK: store i64 8,
; CHECK-NEXT: call i32 @__anyhip_printf(ptr %format, ptr %printf, i32 3)
define i64 @chained(ptr %format, ptr %text) {
  %a = call i64 @__ockl_printf_begin(i64 0)
  %b = call i64 @__ockl_printf_append_string_n(i64 %a, ptr %format, i64 9, i32 0)
  %c = call i64 @__ockl_printf_append_string_n(i64 %b, ptr %text, i64 9, i32 0)
  %d = call i64 @__ockl_printf_append_args(i64 %c, i32 2, i64 7, i64 8, i64 0, i64 0, i64 0, i64 0, i64 0, i32 1)
  ret i64 %d
}
