camber_folder(WIDGETS MOC
    USES app/checks app/help app/panels app/play app/qa/recording viewport/gl/widget)
