// Prints what Khronos's validator finds in a glTF or GLB file, as JSON.
// Usage: node validate_gltf.js FOLDER_OF_THE_PACKAGE FILE
const fs = require('fs');
const [folder, file] = process.argv.slice(2);

require(folder)
    .validateBytes(new Uint8Array(fs.readFileSync(file)), {maxIssues: 0})
    .then((report) => console.log(JSON.stringify(report.issues)));
