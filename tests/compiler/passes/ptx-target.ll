; PASS: ptx-target --target=ptx
; CHECK: target datalayout = "{{.*}}-p3:32:32-{{.*}}p5:32:32
; CHECK: target triple = "nvptx64-nvidia-cuda"
; CHECK-NOT: !dbg
define void @located() !dbg !3 {
  ret void, !dbg !4
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.hip", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "located", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 1, scope: !3)
