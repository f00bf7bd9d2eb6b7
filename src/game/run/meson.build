run_support = files('check.c', 'preview.c')
