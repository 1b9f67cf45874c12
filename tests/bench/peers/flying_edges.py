"""Times VTK on the field that bench-peers has left in the working folder."""

import timeit

from vtkmodules.vtkCommonCore import vtkSMPTools
from vtkmodules.vtkFiltersCore import vtkFlyingEdges3D
from vtkmodules.vtkIOImage import vtkImageReader2


def extract(reader: vtkImageReader2) -> int:
    edges = vtkFlyingEdges3D()
    edges.SetInputData(reader.GetOutput())
    edges.SetValue(0, 0.5)
    edges.ComputeNormalsOn()
    edges.ComputeScalarsOff()
    edges.Update()
    return edges.GetOutput().GetNumberOfPolys()


def main() -> None:
    vtkSMPTools.Initialize(1)
    reader = vtkImageReader2()
    reader.SetFileName("field.raw")
    reader.SetFileDimensionality(3)
    reader.SetDataScalarTypeToFloat()
    reader.SetDataExtent(0, 255, 0, 255, 0, 255)
    reader.Update()
    seconds = min(timeit.repeat(lambda: extract(reader), number=1, repeat=7))
    print(f"FlyingEdges: {1000 * seconds:.1f} ms for {extract(reader)} triangles")


main()
