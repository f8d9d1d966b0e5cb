title: eureka
