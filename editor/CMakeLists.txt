silt_module(document HEADERS widgets USES core_project core_run Qt6::Widgets)
silt_module(widgets HEADERS widgets
    USES core_scene Qt6::Widgets
    PRIVATE Qt6::Concurrent Qt6::Svg silt_icons)
silt_module(view HEADERS widgets
    USES core_mesh editor_document
    PRIVATE Qt6::OpenGLWidgets silt_shaders)
silt_module(panels HEADERS widgets
    USES editor_document editor_widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Concurrent Qt6::PrintSupport)
silt_module(cells HEADERS widgets
    USES core_cells_formats editor_view editor_widgets
    PRIVATE Qt6::Concurrent Qt6::OpenGL)
silt_module(terrain HEADERS widgets
    USES core_terrain_formats editor_view editor_widgets
    PRIVATE Qt6::Concurrent Qt6::OpenGL)
silt_module(clouds HEADERS widgets
    USES core_clouds_formats editor_view editor_widgets
    PRIVATE Qt6::Concurrent Qt6::OpenGL)
silt_module(study HEADERS widgets USES editor_view editor_widgets)
silt_module(play HEADERS widgets USES core_experiment editor_cells)
silt_module(shell HEADERS widgets
    USES core_kinds editor_cells editor_clouds editor_panels editor_play editor_study editor_terrain
        editor_view
    PRIVATE core_publish core_record Qt6::Concurrent silt_examples silt_gallery silt_manual)
