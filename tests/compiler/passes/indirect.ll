; PASS: indirect
@table = constant [2 x ptr] [ptr @same_type, ptr @other_type]

define i32 @same_type(i32 %x) { ret i32 %x }
define i64 @other_type(i32 %x) { ret i64 0 }
define i32 @never_pointed_to(i32 %x) { ret i32 0 }

; CHECK-LABEL: define i32 @caller
; CHECK-NEXT: call i32 @anyhip.dispatch(i32 7, ptr %function)
; CHECK-LABEL: define internal i32 @anyhip.dispatch
; CHECK-NEXT: icmp eq ptr %1, @same_type
; CHECK: call i32 @same_type(i32 %0)
; CHECK-NOT: icmp
; CHECK: call void @__anyhip_trap()
define i32 @caller(ptr %function) {
  %result = call i32 %function(i32 7)
  ret i32 %result
}
