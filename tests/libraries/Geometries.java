// test: jars jts-core.jar jgrapht-core.jar jheaps.jar
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.WKBWriter;
import org.locationtech.jts.io.WKTReader;

/** Polygons with JTS, and a shortest path with JGraphT. */
public class Geometries {
    public static void main(String[] args) throws Exception {
        Geometry field = new WKTReader().read("POLYGON ((0 0, 4 0, 4 3.5, 0 3, 0 0))");
        Geometry shared = field.intersection(new WKTReader().read("POLYGON ((1 1, 6 1, 1 6, 1 1))"));
        System.out.println(shared + " " + shared.getArea() + " " + field.buffer(1, 2).getNumPoints());
        System.out.println(WKBWriter.toHex(new WKBWriter().write(field.getCentroid())));

        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        for (int i = 0; i < 6; i++) {
            graph.addVertex(i);
            for (int j = 0; j < i; j++) {
                graph.setEdgeWeight(graph.addEdge(j, i), (i - j) * (i - j));
            }
        }
        System.out.println(DijkstraShortestPath.findPathBetween(graph, 0, 5));
    }
}
