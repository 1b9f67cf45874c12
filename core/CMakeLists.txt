silt_module(base PRIVATE TBB::tbb PkgConfig::xxhash)
silt_module(scene HEADERS core
    USES core_base Qt6::Gui nlohmann_json::nlohmann_json
    PRIVATE silt_translations)
silt_module(run HEADERS core USES core_scene)
silt_module(project HEADERS core USES core_scene PRIVATE QuaZip::QuaZip)

silt_module(cells/engine USES core_base hwy::hwy)
target_compile_options(core_cells_engine PRIVATE $<$<CONFIG:Release>:-O3>)
silt_module(cells/design HEADERS core USES core_cells_engine core_scene PRIVATE silt_materials)
silt_module(cells/formats HEADERS core USES core_cells_design PRIVATE zstd::libzstd_shared)

silt_module(kinds HEADERS core USES core_scene PRIVATE core_cells_formats)
