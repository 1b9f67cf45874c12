silt_module(base PRIVATE TBB::tbb PkgConfig::xxhash zstd::libzstd_shared)
silt_module(mesh USES core_base glm::glm)
target_compile_options(core_mesh PRIVATE $<$<CONFIG:Release>:-O3>)
silt_module(goals USES core_base)
silt_module(io HEADERS core
    USES core_base Qt6::Gui nlohmann_json::nlohmann_json
    PRIVATE silt_translations)
silt_module(scene HEADERS core USES core_goals core_io)
silt_module(formats HEADERS core
    USES core_mesh core_scene
    PRIVATE assimp::assimp GIF::GIF meshoptimizer::meshoptimizer PkgConfig::imagequant
        pugixml::pugixml TIFF::TIFF ZLIB::ZLIB zstd::libzstd_shared)
silt_module(run MOC HEADERS core USES core_scene)
silt_module(project HEADERS core USES core_scene PRIVATE QuaZip::QuaZip)
silt_module(experiment HEADERS core USES core_run)
silt_module(record HEADERS core USES core_run PRIVATE core_formats PkgConfig::imagequant)

silt_module(cells/engine BY_FOLDER HEADERS engine USES core_goals glm::glm hwy::hwy)
silt_module(cells/render USES core_cells_engine)
target_compile_options(core_cells_render PRIVATE ${silt_options_engine} -fno-math-errno)
silt_module(cells/design HEADERS core USES core_cells_render core_scene PRIVATE silt_materials)
silt_module(cells/formats HEADERS core USES core_cells_design core_formats
    PRIVATE BZip2::BZip2 PkgConfig::bson pugixml::pugixml silt_imports
        ZLIB::ZLIB zstd::libzstd_shared)

silt_module(runtime USES core_cells_render)
target_compile_options(core_runtime PRIVATE -fno-exceptions)

silt_module(publish HEADERS core
    USES core_runtime core_scene
    PRIVATE core_cells_design core_project core_run PkgConfig::deflate)

silt_module(terrain/engine USES core_mesh hwy::hwy)
target_compile_options(core_terrain_engine PRIVATE $<$<CONFIG:Release>:-O3>)
silt_module(terrain/design HEADERS core USES core_terrain_engine core_scene PRIVATE silt_materials)
silt_module(terrain/formats HEADERS core USES core_formats core_terrain_design)

silt_module(clouds/engine USES core_mesh hwy::hwy)
target_compile_options(core_clouds_engine PRIVATE ${silt_options_engine})
silt_module(clouds/design HEADERS core USES core_clouds_engine core_scene PRIVATE silt_materials)
silt_module(clouds/formats HEADERS core USES core_clouds_design core_formats)

silt_module(kinds HEADERS core
    USES core_scene
    PRIVATE core_cells_formats core_clouds_formats core_terrain_formats)
