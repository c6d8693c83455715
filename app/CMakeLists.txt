# QA scripts send their mouse and key events through Qt Test.
camber_layer(app QT
    SOURCES cli/command.cpp cli/editor_command.cpp cli/info_command.cpp cli/junit.cpp
            cli/private_display.cpp cli/program.cpp cli/sample_command.cpp cli/screenshot_command.cpp
            cli/simulate_command.cpp
            common/dialogs.cpp common/messages.cpp common/number_field.cpp common/theme.cpp
            common/language.cpp common/value_format.cpp
            exchange/commands.cpp exchange/export_dialog.cpp exchange/export_flows.cpp
            exchange/columns_dialog.cpp exchange/heightmap_dialog.cpp exchange/preview_dialog.cpp
            exchange/notice_bar.cpp exchange/targets_dialog.cpp
            files/asset_loader.cpp files/background_tasks.cpp files/file_flows.cpp
            files/file_link.cpp files/file_watcher.h files/save_flows.cpp files/workspace.cpp
            help/help_menu.cpp help/manual.cpp help/manual_page.cpp help/manual_view.cpp
            help/manual_window.cpp help/mouse_controls.cpp
            panels/history_panel.cpp panels/inspector.cpp panels/point_model.cpp
            panels/point_table.cpp panels/problems_panel.cpp panels/property_editor.cpp
            panels/scene_panel.cpp
            checks/bank_dialog.cpp checks/check_command.cpp checks/check_menus.cpp
            checks/plot_layout.cpp checks/plot_painter.cpp checks/profile_panel.cpp
            checks/profile_plot.cpp
            play/console_panel.cpp play/key_bar.cpp play/play_menu.cpp play/script_files.cpp
            play/timeline_lanes.cpp play/timeline_panel.cpp play/timeline_view.cpp
            qa/compare.cpp qa/editor_state.cpp qa/journal.cpp qa/places.cpp qa/qa_command.cpp
            qa/record_action.cpp qa/recorder.cpp qa/recording.cpp qa/reports.cpp
            qa/scene_changes.cpp qa/script.cpp qa/script_process.cpp qa/script_run.cpp
            qa/session.cpp qa/steps.cpp qa/values.cpp
            safety/recovery.cpp safety/recovery_file.cpp
            safety/scene_watcher.cpp
            window/action_list.cpp window/action_palette.cpp window/actions.cpp
            window/create_menu.cpp window/file_edit_menus.cpp window/main_window.cpp
            window/path_menus.cpp window/preferences.cpp window/scene_tabs.cpp
            window/shortcuts_dialog.cpp window/language_menu.cpp window/start_page.cpp window/status_bar.cpp
            window/menus.cpp window/tab_order.cpp window/tool_bar.cpp window/tools_menu.cpp window/view_menus.cpp
            panels/number_table.cpp timing/channel_buttons.cpp timing/marker_model.cpp
            timing/marker_table.cpp timing/trip_label.cpp
    USES camber_analysis camber_files camber_viewport_widget Qt6::Widgets
    PRIVATE_USES camber_lists Qt6::Svg Qt6::Test
    PRECOMPILE <QApplication> <QCommandLineParser> <QDir> <QLabel> <QMainWindow> <QUndoStack>
               <QVBoxLayout> <functional> <set> <unordered_map>)
target_compile_definitions(camber_app PRIVATE CAMBER_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
    # Nothing here is hot, and it is most of the build.
    target_compile_options(camber_app PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

set(resources "${Camber_SOURCE_DIR}/resources")
file(GLOB_RECURSE art CONFIGURE_DEPENDS "${resources}/*.svg" "${resources}/*.png" "${resources}/*.qss")
file(GLOB examples CONFIGURE_DEPENDS "${Camber_SOURCE_DIR}/examples/*.camber.json"
     "${Camber_SOURCE_DIR}/examples/scripts/*.lua")
qt_add_resources(camber_app art PREFIX / BASE "${resources}" FILES ${art})
qt_add_resources(camber_app examples PREFIX / BASE "${Camber_SOURCE_DIR}" FILES ${examples})

# The manual, with the examples that it links to. Its pictures are apart, being slow to compile.
file(GLOB pages CONFIGURE_DEPENDS "${Camber_SOURCE_DIR}/docs/*.md"
     "${Camber_SOURCE_DIR}/docs/pictures/*.qa" "${Camber_SOURCE_DIR}/examples/embed/*.*"
     "${Camber_SOURCE_DIR}/examples/scripts/*.lua" "${Camber_SOURCE_DIR}/tests/qa/*.qa")
file(GLOB pictures CONFIGURE_DEPENDS "${Camber_SOURCE_DIR}/docs/pictures/*.png")
qt_add_resources(camber_app pages PREFIX /manual BASE "${Camber_SOURCE_DIR}" FILES ${pages})
qt_add_resources(camber_app pictures PREFIX /manual BASE "${Camber_SOURCE_DIR}" FILES ${pictures})

file(GLOB translations CONFIGURE_DEPENDS "${Camber_SOURCE_DIR}/translations/camber_*.ts")
if(translations)
    find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)
    qt_add_translations(camber_app TS_FILES ${translations} RESOURCE_PREFIX /translations)
endif()

add_executable(camber main.cpp)
camber_target_defaults(camber)
target_link_libraries(camber PRIVATE camber_app)
