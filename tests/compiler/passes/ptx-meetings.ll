; PASS: ptx-meetings --target=ptx
@tile = internal global [64 x i32] undef, section "anyhip.shared"
declare i32 @__anyhip_thread_id(i32)
declare void @__anyhip_barrier()

; Barriers separate the accesses, and a store follows the load that it needs: no meeting.
; CHECK-LABEL: @separated
; CHECK-NOT: warp_sync
; CHECK: ret void
define void @separated(i1 %adds) {
  %t = call i32 @__anyhip_thread_id(i32 0)
  %own = getelementptr i32, ptr @tile, i32 %t
  store i32 %t, ptr %own
  call void @__anyhip_barrier()
  br i1 %adds, label %add, label %join
add:
  %other = getelementptr i32, ptr %own, i32 1
  %x = load i32, ptr %other
  store i32 %x, ptr %own
  br label %join
join:
  call void @__anyhip_barrier()
  %y = load i32, ptr @tile
  ret void
}

; CHECK-LABEL: @after_branch
; CHECK: join:
; CHECK-NEXT: call void @__anyhip_warp_sync(i64 0)
; CHECK-NOT: warp_sync
; CHECK: ret void
define void @after_branch(i1 %writes, i1 %reads) {
  br i1 %writes, label %write, label %join
write:
  store i32 1, ptr @tile
  br label %join
join:
  br i1 %reads, label %read, label %end
read:
  %x = load i32, ptr @tile
  br label %end
end:
  ret void
}

; CHECK-LABEL: @compiler_barrier
; CHECK: store
; CHECK-NEXT: call void @__anyhip_warp_sync(i64 0)
; CHECK-NEXT: fence
define i32 @compiler_barrier(ptr %own, ptr %other) {
  store i32 1, ptr %own
  fence syncscope("singlethread") seq_cst
  %x = load i32, ptr %other
  ret i32 %x
}
