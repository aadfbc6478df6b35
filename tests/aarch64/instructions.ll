; A relaxed count that decides who goes on acquires, and so does a volatile load.
; CHECK-LABEL: .file
; LSE-DAG: ldaddal
; EXCLUSIVE-DAG: ldaxr
; CHECK-DAG: dmb ishld
define amdgpu_kernel void @last_block(ptr %count, ptr %results) {
  %before = atomicrmw add ptr %count, i32 1 syncscope("agent") monotonic
  %is_last = icmp eq i32 %before, 99
  br i1 %is_last, label %gather, label %end
gather:
  %result = load volatile i32, ptr %results
  store i32 %result, ptr %count
  br label %end
end:
  ret void
}

; Arithmetic is in vectors. With SVE, so are the gather and the store at the edge.
; CHECK-LABEL: .file
; CHECK-DAG: fadd {{[vz][0-9]+\.4?s}}
; SVE-DAG: ld1w { z{{[0-9]+}}.s }, p{{[0-9]+}}/z, [x{{[0-9]+}}, z{{[0-9]+}}.s, sxtw #2]
; SVE-DAG: st1w { z{{[0-9]+}}.s }, p{{[0-9]+}}
define amdgpu_kernel void @look_up(ptr %data, ptr %table, i32 %n) {
  %thread = call i32 @__anyhip_thread_id(i32 0)
  %inside = icmp slt i32 %thread, %n
  br i1 %inside, label %body, label %end
body:
  %address = getelementptr float, ptr %data, i32 %thread
  %index = load i32, ptr %address
  %entry = getelementptr float, ptr %table, i32 %index
  %old = load float, ptr %entry
  %new = fadd float %old, 1.0
  store float %new, ptr %address
  br label %end
end:
  ret void
}

declare i32 @__anyhip_thread_id(i32)
