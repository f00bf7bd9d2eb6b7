# libFuzzer targets. They need Clang with AddressSanitizer; scripts/fuzz sets that up and runs them.
# As tests they only replay their seeds.

fuzzer_flag = '-fsanitize=fuzzer'
if cc.get_id() != 'clang' or not get_option('b_sanitize').contains('address')
  subdir_done()
endif

# Each has its sources and what they depend on.
fuzz_targets = {'api': [files('../library/fuzz_api.c') + wild_sources, actionlist_dep]}
fuzz_targets += {'tunings': [files('fuzz_tunings.c'), actionlist_inspector_dep]}
if build_demo
  foreach parser : ['level', 'save', 'link', 'input']
    fuzz_targets += {parser: [files('fuzz_' + parser + '.c'), run_dep]}
  endforeach
endif

foreach name, target : fuzz_targets
  # Only the library's coverage should steer the wild driver, not the driver's own.
  guidance = name == 'api' ? '-fno-sanitize=fuzzer-no-link' : fuzzer_flag
  program = executable('fuzz-' + name, target[0], dependencies: target[1], c_args: guidance,
                       link_args: fuzzer_flag)
  test(name, find_program('replay-seeds'), args: [name, program], suite: 'fuzz', timeout: 300)
endforeach
