# Each tst_SUITE.ts plays exported pages in Chromium. Node 18 cannot run TypeScript, so esbuild bundles it.

find_program(ESBUILD esbuild REQUIRED)
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} tst_*.ts bench_*.ts)
file(GLOB support CONFIGURE_DEPENDS support/*.ts)
list(TRANSFORM suites REPLACE "\\.ts$" ".cjs" OUTPUT_VARIABLE bundles)
add_custom_command(OUTPUT ${bundles}
    COMMAND ${ESBUILD} ${suites} --bundle --platform=node --target=node18 --external:playwright-core
        --sourcemap=inline --log-level=warning --out-extension:.js=.cjs --outdir=${CMAKE_CURRENT_BINARY_DIR}
    DEPENDS ${suites} ${support}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_target(tests-web ALL DEPENDS ${bundles})

list(FILTER bundles INCLUDE REGEX ^tst_)
foreach(bundle ${bundles})
    string(REGEX REPLACE "tst_(.*)\\.cjs" "browser_\\1" test ${bundle})
    add_test(NAME ${test} COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8
        NODE_PATH=${PROJECT_SOURCE_DIR}/node_modules SILT_CLI=$<TARGET_FILE:silt-cli>
        SILT_SOURCE_DIR=${PROJECT_SOURCE_DIR} node --enable-source-maps ${bundle})
endforeach()
