run_support = files('check.c', 'crash.c', 'endless.c', 'preview.c', 'wording.c')
