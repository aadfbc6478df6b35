; PASS: flatten
target datalayout = "e-p3:32:32-p5:32:32-i64:64-A5-G1"
target triple = "amdgcn-amd-amdhsa"

; CHECK: target triple = "{{.*}}-linux-gnu"
; CHECK: @tile = internal global [8 x float] undef, section "anyhip.shared"
@tile = internal addrspace(3) global [8 x float] undef
; CHECK: @weights = externally_initialized global i32 1, section "anyhip.constant"
@weights = addrspace(4) externally_initialized constant i32 1
; CHECK: @text = private constant [23 x i8] c"addrspace(3) ; noundef\22"
@text = private addrspace(4) constant [23 x i8] c"addrspace(3) ; noundef\22"

; CHECK: define void @kernel(ptr noalias %out)
define amdgpu_kernel void @kernel(ptr addrspace(1) noalias noundef %out) !dbg !3 {
; CHECK-NEXT: %local = alloca float, align 4{{$}}
; CHECK-NEXT: #dbg_declare(ptr %local, !{{[0-9]+}}, !DIExpression(),
; CHECK-NEXT: call void @llvm.memcpy.p0.p0.i64(ptr %local, ptr @tile,
; CHECK-NEXT: store ptr %local, ptr %out
; CHECK-NEXT: call ptr @__amdgcn_dispatch_ptr()
  %local = alloca float, align 4, addrspace(5)
    #dbg_declare(ptr addrspace(5) %local, !5, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !6)
  call void @llvm.memcpy.p5.p3.i64(ptr addrspace(5) %local, ptr addrspace(3) @tile, i64 4, i1 false)
  %flat = addrspacecast ptr addrspace(5) %local to ptr
  store ptr %flat, ptr addrspace(1) %out
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  ret void
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "a.hip", directory: "")
!3 = distinct !DISubprogram(name: "kernel", file: !2, type: !4, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DISubroutineType(types: !{})
!5 = !DILocalVariable(name: "local", scope: !3)
!6 = !DILocation(line: 1, scope: !3)
